#pragma once

#include "core/image/image.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace matchlight {

/// Reads .pfm and .exr as they are, and decodes any other image from sRGB.
[[nodiscard]] Image loadImage(const std::filesystem::path& path);

/// Whether the name ends in .pfm or .exr, the formats that hold linear radiance.
[[nodiscard]] bool holdsRadiance(const std::filesystem::path& path);

void saveImage(const std::filesystem::path& path, const Image& image);        ///< .pfm or .exr
void saveImage(const std::filesystem::path& path, const DisplayImage& image); ///< .png

/// The bytes of a PNG file.
[[nodiscard]] std::string encodePng(const DisplayImage& image);
/// From the bytes of a PNG, a JPEG or any other format that Qt reads. `source` names them in errors.
[[nodiscard]] DisplayImage decodeDisplayImage(std::string_view bytes, std::string_view source);
/// For TGA, most of which Qt cannot read, and JPEG, for which it needs a plugin that a render server may lack.
[[nodiscard]] DisplayImage decodeWithoutPlugins(std::string_view bytes, std::string_view source);
/// By whichever of those two suits the file's name.
[[nodiscard]] DisplayImage decodeTexture(std::string_view bytes, std::string_view name);

} // namespace matchlight
