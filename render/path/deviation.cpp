#include "render/path/deviation.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

float clippingLevel(const Image& reference) {
    std::vector<float> values;
    for (const vec3 pixel : reference.pixels) {
        values.insert(values.end(), {pixel.r, pixel.g, pixel.b});
    }
    const auto level = values.begin() + std::ptrdiff_t(values.size() * 95 / 100);
    std::ranges::nth_element(values, level);
    // An image that is nearly all black has nothing to spare.
    return *level > 0.0f ? *level : std::ranges::max(values);
}

double channelSum(vec3 color) {
    return double(color.r) + color.g + color.b;
}

} // namespace

Deviation deviationOf(const Image& image, const Image& reference) {
    constexpr double trace = 1e-30; // Two black images agree.
    const float level = clippingLevel(reference);
    double apart = 0.0;
    double clippedTotal = trace;
    double surplus = 0.0;
    double total = trace;
    Image map(image.size);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        map.pixels[i] = min(image.pixels[i], level) - min(reference.pixels[i], level);
        apart += channelSum(abs(map.pixels[i]));
        clippedTotal += channelSum(min(reference.pixels[i], level));
        surplus += channelSum(image.pixels[i] - reference.pixels[i]);
        total += channelSum(reference.pixels[i]);
    }
    for (vec3& pixel : map.pixels) {
        const auto share = float(5.0 * channelSum(pixel) * double(map.pixels.size()) / clippedTotal);
        pixel = std::min(share * share, 1.0f) * (share > 0.0f ? vec3(1.0f, 0.1f, 0.02f) : vec3(0.02f, 0.2f, 1.0f));
    }
    return {float(apart / clippedTotal), float(surplus / total), std::move(map)};
}

Image averageBlocks(const Image& image, int side) {
    Image small({image.size.width / side, image.size.height / side}, vec3(0.0f));
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            small.at(x / side, y / side) += image.at(x, y) / float(side * side);
        }
    }
    return small;
}

} // namespace matchlight
