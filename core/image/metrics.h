#pragma once

#include "core/image/image.h"

namespace matchlight {

/// A 0.7 m wide 4K monitor seen from 0.7 m.
inline constexpr float defaultPixelsPerDegree = 67.02f;

/// How far an image is from its reference. All but `relMse` see linear values clipped to 0..1 and encoded as sRGB.
struct ImageMetrics {
    double rmse = 0.0;      ///< Over the three channels, 0 to 1.
    double relMse = 0.0;    ///< Mean of (image - reference)² / (reference² + 0.01) on linear values.
    double ssim = 1.0;      ///< Mean over the channels; Gaussian window of sigma 1.5. Equal images give 1.
    double ciede2000 = 0.0; ///< Mean over the pixels.
    double flip = 0.0;      ///< Mean of low-dynamic-range FLIP, 0 to 1.
};

// Each of these throws an Error if the sizes differ, and gives the same result for any number of threads.

[[nodiscard]] ImageMetrics compareImages(const Image& image, const Image& reference,
                                         float pixelsPerDegree = defaultPixelsPerDegree);
[[nodiscard]] ImageMetrics compareImages(const DisplayImage& image, const DisplayImage& reference,
                                         float pixelsPerDegree = defaultPixelsPerDegree);

/// ImageMetrics::rmse alone, cheap enough for every frame.
[[nodiscard]] double rootMeanSquareError(const DisplayImage& image, const DisplayImage& reference);

/// Each pixel's FLIP error, for a difference map.
[[nodiscard]] Raster<float> flipErrorMap(const Image& image, const Image& reference,
                                         float pixelsPerDegree = defaultPixelsPerDegree);

} // namespace matchlight
