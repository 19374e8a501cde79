#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace matchlight {

/// SHA-256, in hexadecimal.
[[nodiscard]] std::string digestOf(std::string_view bytes);

/// Of a scene file and all that it reads. That takes an import, so it is remembered until one of the files changes.
[[nodiscard]] std::string digestOfScene(const std::filesystem::path& scene);

} // namespace matchlight
