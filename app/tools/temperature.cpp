#include "app/tools/temperature.h"

#include <algorithm>

namespace matchlight {
namespace {

/// The Planckian locus by Krystek's rational approximation in CIE 1960 (u, v), good from 1,000 to 15,000 K.
vec3 blackBodyRgb(float t) {
    const float u = (0.860117757f + 1.54118254e-4f * t + 1.28641212e-7f * t * t) /
                    (1.0f + 8.42420235e-4f * t + 7.08145163e-7f * t * t);
    const float v = (0.317398726f + 4.22806245e-5f * t + 4.20481691e-8f * t * t) /
                    (1.0f - 2.89741816e-5f * t + 1.61456053e-7f * t * t);
    const vec3 xyz(3.0f * u, 2.0f * v, 4.0f - u - 10.0f * v);
    return {dot(xyz, vec3(3.2406f, -1.5372f, -0.4986f)), dot(xyz, vec3(-0.9689f, 1.8758f, 0.0415f)),
            dot(xyz, vec3(0.0557f, -0.2040f, 1.0570f))};
}

} // namespace

vec3 colorOfTemperature(float kelvin) {
    const vec3 color = max(blackBodyRgb(kelvin) / blackBodyRgb(neutralKelvin), 0.0f);
    return color / std::max({color.r, color.g, color.b});
}

float temperatureOfColor(vec3 color) {
    // Green counts too, since the warmest temperatures have no blue at all.
    const auto coolness = [](vec3 c) { return (c.b + c.g) / std::max(c.r + c.g + c.b, 1e-9f); };
    float warmer = warmestKelvin;
    float cooler = coolestKelvin;
    while (cooler - warmer > 0.5f) {
        const float middle = 0.5f * (warmer + cooler);
        (coolness(colorOfTemperature(middle)) < coolness(color) ? warmer : cooler) = middle;
    }
    return cooler;
}

} // namespace matchlight
