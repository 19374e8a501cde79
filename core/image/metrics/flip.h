#pragma once

#include "core/image/metrics/planes.h"

namespace matchlight {

/// Low-dynamic-range FLIP (Andersson et al. 2020) for each pixel of two linear images of one size.
[[nodiscard]] Plane computeFlip(const Image& image, const Image& reference, float pixelsPerDegree);

} // namespace matchlight
