#pragma once

#include "core/image/image.h"

namespace matchlight {

/// How far an image is from a reference of the same size.
struct Deviation {
    /// The sum of absolute differences over the sum of the reference. Both are first clipped at the reference's 95th
    /// percentile, as a display clips highlights.
    float error;
    float bias; ///< The signed difference in total light, unclipped.
    Image map;  ///< Red where the image is too bright and blue where too dark; full at a fifth of the mean.
};

[[nodiscard]] Deviation deviationOf(const Image& image, const Image& reference);

/// The image's sides must be multiples of `side`.
[[nodiscard]] Image averageBlocks(const Image& image, int side);

} // namespace matchlight
