#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace matchlight {

/// Finds a file that another file in `folder` names, perhaps as another machine wrote it: in quotes, with
/// backslashes, in the wrong letter case, or under folders that are not here. The longest end of the name that matches
/// wins.
[[nodiscard]] std::optional<std::filesystem::path> findReferencedFile(const std::filesystem::path& folder,
                                                                      std::string_view written);

/// The last part of a path that may hold backslashes.
[[nodiscard]] std::string_view fileNameIn(std::string_view written);

} // namespace matchlight
