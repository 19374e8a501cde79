#include "core/image/metrics/ssim.h"

#include "core/image/metrics/planes.h"

#include <algorithm>
#include <numeric>

namespace matchlight {
namespace {

constexpr int ssimRadius = 5;

/// In terms of the two images' sum and difference, the formula keeps its precision in floats.
struct SsimPlanes {
    Plane sum;
    Plane sumSquared;
    Plane difference;
    Plane differenceSquared;

    explicit SsimPlanes(ImageSize size) : sum(size), sumSquared(size), difference(size), differenceSquared(size) {}

    void fillRow(const Raster<vec3>& image, const Raster<vec3>& reference, int channel, int y) {
        for (int x = 0; x < sum.size.width; ++x) {
            const float plus = image.at(x, y)[channel] + reference.at(x, y)[channel];
            const float minus = image.at(x, y)[channel] - reference.at(x, y)[channel];
            sum.at(x, y) = plus;
            sumSquared.at(x, y) = plus * plus;
            difference.at(x, y) = minus;
            differenceSquared.at(x, y) = minus * minus;
        }
    }

    [[nodiscard]] std::vector<float> similarityOfRow(const Taps& window, int y) const {
        constexpr float twiceC1 = 2.0f * 0.01f * 0.01f;
        constexpr float twiceC2 = 2.0f * 0.03f * 0.03f;
        const std::vector<float> meanSum = filteredRow(sum, y, window, window);
        const std::vector<float> meanSumSquared = filteredRow(sumSquared, y, window, window);
        const std::vector<float> meanDifference = filteredRow(difference, y, window, window);
        const std::vector<float> meanDifferenceSquared = filteredRow(differenceSquared, y, window, window);
        std::vector<float> similarity(meanSum.size());
        for (std::size_t x = 0; x < similarity.size(); ++x) {
            const float level = meanSum[x] * meanSum[x];
            const float levelGap = meanDifference[x] * meanDifference[x];
            const float spread = meanSumSquared[x] - level;
            const float spreadGap = meanDifferenceSquared[x] - levelGap;
            similarity[x] = (level - levelGap + twiceC1) * (spread - spreadGap + twiceC2) /
                            ((level + levelGap + twiceC1) * (spread + spreadGap + twiceC2));
        }
        return similarity;
    }
};

} // namespace

double structuralSimilarity(const Raster<vec3>& image, const Raster<vec3>& reference) {
    const auto [width, height] = image.size;
    const Taps window = gaussianTaps(1.5f, ssimRadius);
    // Only windows that lie wholly inside count, unless there are none.
    const int border = std::min(width, height) > 2 * ssimRadius ? ssimRadius : 0;
    SsimPlanes planes(image.size);
    double total = 0.0;
    for (int channel = 0; channel < 3; ++channel) {
        forEachRow(0, height, [&](int y) { planes.fillRow(image, reference, channel, y); });
        total += meanOverRows(border, height - border, [&](int y) {
            const std::vector<float> row = planes.similarityOfRow(window, y);
            return std::accumulate(row.begin() + border, row.end() - border, 0.0) / double(row.size() - 2UL * border);
        });
    }
    return total / 3.0;
}

} // namespace matchlight
