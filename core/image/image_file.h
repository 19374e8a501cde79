#pragma once

#include "core/image/image.h"

#include <filesystem>

namespace matchlight {

/// Reads .pfm and .exr as they are, and decodes any other image from sRGB.
[[nodiscard]] Image loadImage(const std::filesystem::path& path);

/// Whether the name ends in .pfm or .exr, the formats that hold linear radiance.
[[nodiscard]] bool holdsRadiance(const std::filesystem::path& path);

void saveImage(const std::filesystem::path& path, const Image& image);        ///< .pfm or .exr
void saveImage(const std::filesystem::path& path, const DisplayImage& image); ///< .png

} // namespace matchlight
