#include "core/image/color.h"

#include <algorithm>
#include <cmath>

namespace matchlight {

float encodeSrgb(float linear) {
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * std::pow(linear, 1.0f / 2.4f) - 0.055f;
}

float decodeSrgb(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : std::pow((encoded + 0.055f) / 1.055f, 2.4f);
}

const std::array<float, 256>& srgbDecodingTable() {
    static const auto table = [] {
        std::array<float, 256> linear{};
        for (std::size_t code = 0; code < linear.size(); ++code) {
            linear[code] = decodeSrgb(float(code) / 255.0f);
        }
        return linear;
    }();
    return table;
}

Image decodeSrgb(const DisplayImage& image) {
    const auto& linear = srgbDecodingTable();
    Image decoded(image.size);
    std::ranges::transform(image.pixels, decoded.pixels.begin(),
                           [&](Rgba8 pixel) { return vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]); });
    return decoded;
}

} // namespace matchlight
