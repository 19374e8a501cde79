#include "core/image/metrics/planes.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchlight {
namespace {

/// Adds up the rows that `rowAt(offset)` gives, two in each pass.
template <typename RowAt>
void sumWeightedRows(std::span<float> sum, const Taps& taps, RowAt rowAt) {
    const int radius = int(taps.size() / 2);
    const float* centre = rowAt(0);
    std::transform(centre, centre + sum.size(), sum.begin(), [tap = taps[radius]](float value) { return tap * value; });
    for (int offset = 1; offset <= radius; ++offset) {
        const float* before = rowAt(-offset);
        const float* after = rowAt(offset);
        const float tapBefore = taps[radius - offset];
        const float tapAfter = taps[radius + offset];
#pragma omp simd
        for (std::size_t x = 0; x < sum.size(); ++x) {
            sum[x] += tapBefore * before[x] + tapAfter * after[x];
        }
    }
}

} // namespace

Taps gaussianTaps(float sigma, int radius) {
    Taps taps;
    for (int x = -radius; x <= radius; ++x) {
        taps.push_back(std::exp(-float(x * x) / (2.0f * sigma * sigma)));
    }
    const float total = std::accumulate(taps.begin(), taps.end(), 0.0f);
    for (float& tap : taps) {
        tap /= total;
    }
    return taps;
}

std::vector<float> filteredRow(const Plane& plane, int y, const Taps& across, const Taps& down) {
    const std::size_t width = plane.size.width;
    const std::size_t margin = across.size() / 2;
    std::vector<float> padded(width + 2 * margin);
    const std::span inner = std::span(padded).subspan(margin, width);
    sumWeightedRows(inner, down,
                    [&](int offset) { return &plane.at(0, std::clamp(y + offset, 0, plane.size.height - 1)); });
    std::fill_n(padded.begin(), margin, inner.front());
    std::fill_n(padded.rbegin(), margin, inner.back());

    std::vector<float> row(width);
    sumWeightedRows(row, across, [&](int offset) { return inner.data() + offset; });
    return row;
}

void forEachRow(int first, int last, const std::function<void(int)>& row) {
    forEachIndex(std::size_t(last - first), [&](std::size_t i) { row(first + int(i)); });
}

double meanOverRows(int first, int last, const std::function<double(int)>& rowMean) {
    std::vector<double> means(last - first);
    forEachRow(first, last, [&](int y) { means[y - first] = rowMean(y); });
    return std::accumulate(means.begin(), means.end(), 0.0) / double(means.size());
}

} // namespace matchlight
