#pragma once

#include "core/image/image.h"

#include <functional>
#include <span>
#include <vector>

namespace matchlight {

using Plane = Raster<float>;

/// An odd number of weights, centred on the pixel.
using Taps = std::vector<float>;

/// Sums to 1.
[[nodiscard]] Taps gaussianTaps(float sigma, int radius);

/// Row y of the plane under a separable filter, with the edges repeated. Working a row at a time stays in the cache.
[[nodiscard]] std::vector<float> filteredRow(const Plane& plane, int y, const Taps& across, const Taps& down);

/// Calls `row` for each y in [first, last), on any thread.
void forEachRow(int first, int last, const std::function<void(int y)>& row);

/// The mean of what `rowMean` returns. It is added up in order, so the thread count cannot change it.
[[nodiscard]] double meanOverRows(int first, int last, const std::function<double(int y)>& rowMean);

} // namespace matchlight
