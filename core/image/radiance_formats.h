#pragma once

#include "core/image/image.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace matchlight {

[[nodiscard]] Image decodePfm(std::string_view bytes, std::string_view source);
[[nodiscard]] std::string encodePfm(const Image& image);

[[nodiscard]] Image loadExr(const std::filesystem::path& path);
[[nodiscard]] std::string encodeExr(const Image& image); ///< 32-bit floats, compressed without loss.

/// The size that a file's header states, or an Error if a side is under 1 or over the limit.
[[nodiscard]] ImageSize checkedImageSize(std::int64_t width, std::int64_t height, int longestSide,
                                         std::string_view source);

} // namespace matchlight
