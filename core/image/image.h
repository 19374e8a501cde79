#pragma once

#include "core/base/vectors.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace matchlight {

struct ImageSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t pixelCount() const { return std::size_t(width) * std::size_t(height); }
    [[nodiscard]] float aspect() const { return float(width) / float(height); }
    bool operator==(const ImageSize&) const = default;
};

/// Pixels row by row from the top left.
template <typename Pixel>
struct Raster {
    ImageSize size;
    std::vector<Pixel> pixels;

    Raster() = default;
    explicit Raster(ImageSize extent, Pixel fill = {}) : size(extent), pixels(extent.pixelCount(), fill) {}

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[std::size_t(y) * size.width + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[std::size_t(y) * size.width + x]; }
    bool operator==(const Raster&) const = default;
};

/// sRGB-encoded colour with linear alpha, in the byte order of QImage::Format_RGBA8888.
struct Rgba8 {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba8&) const = default;
};

using Image = Raster<vec3>;         ///< Linear radiance.
using DisplayImage = Raster<Rgba8>; ///< As a screen shows it.

} // namespace matchlight
