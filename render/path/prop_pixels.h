#pragma once

#include "core/scene/scene.h"

namespace matchlight {

/// The pixels of an image that show nothing but props.
class PropPixels {
public:
    PropPixels(const Scene& scene, const Poses& poses, ImageSize size);

    [[nodiscard]] bool contains(ivec2 pixel) const { return filled_.at(pixel.x, pixel.y) != 0; }
    /// Those pixels, as one row.
    [[nodiscard]] Image within(const Image& image) const;
    /// Such a row back in its places, on black.
    [[nodiscard]] Image spread(const Image& row) const;

private:
    Raster<std::uint8_t> filled_;
};

} // namespace matchlight
