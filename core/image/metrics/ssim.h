#pragma once

#include "core/image/image.h"

namespace matchlight {

/// Mean structural similarity of two sRGB-encoded images of one size, after Wang, Bovik, Sheikh and Simoncelli.
[[nodiscard]] double structuralSimilarity(const Raster<vec3>& image, const Raster<vec3>& reference);

} // namespace matchlight
