#pragma once

#include <filesystem>
#include <limits>
#include <string>
#include <string_view>

namespace matchlight {

/// Throws an Error that names the file and the cause.
[[nodiscard]] std::string readFile(const std::filesystem::path& path,
                                   std::size_t maxBytes = std::numeric_limits<std::size_t>::max());

/// Replaces the file atomically: a reader, or a crash, sees the old bytes or the new ones. Makes missing folders.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& path);

} // namespace matchlight
