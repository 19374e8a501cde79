#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace matchlight {

/// Throws an Error that names the file and the cause.
[[nodiscard]] std::string readFile(const std::filesystem::path& path);

/// Replaces the file atomically: a reader, or a crash, sees the old bytes or the new ones.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace matchlight
