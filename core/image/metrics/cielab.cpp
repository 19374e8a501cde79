#include "core/image/metrics/cielab.h"

#include <glm/trigonometric.hpp>

#include <bit>
#include <cmath>
#include <cstdint>

namespace matchlight {
namespace {

using glm::dvec2;

/// Unlike std::cbrt it vectorises: a guess from the exponent's bits, and two of Halley's steps to full precision.
float cubeRootOfPositive(float value) {
    auto root = std::bit_cast<float>(std::bit_cast<std::int32_t>(value) / 3 + 0x2A514067);
    for (int step = 0; step < 2; ++step) {
        const float cube = root * root * root;
        root *= (cube + 2.0f * value) / (2.0f * cube + value);
    }
    return root;
}

float labResponse(float relative) {
    constexpr float knee = 6.0f / 29.0f;
    const float curved = cubeRootOfPositive(relative + 1e-20f);
    const float straight = relative / (3.0f * knee * knee) + 4.0f / 29.0f;
    return relative > knee * knee * knee ? curved : straight;
}

double chromaWeight(double chroma) {
    const double cube = chroma * chroma * chroma;
    const double seventh = cube * cube * chroma;
    return std::sqrt(seventh / (seventh + 6103515625.0)); // 25 to the seventh.
}

/// Adds the angles of two unit vectors.
dvec2 turnedBy(dvec2 hue, dvec2 turn) {
    return {hue.x * turn.x - hue.y * turn.y, hue.x * turn.y + hue.y * turn.x};
}

/// The formula's T. Each cos(n h + phase) is a dot product with a constant direction.
double hueWeight(dvec2 hue) {
    const dvec2 twice = turnedBy(hue, hue);
    const auto cosineFrom = [](dvec2 unit, double degrees) {
        return unit.x * std::cos(glm::radians(degrees)) + unit.y * std::sin(glm::radians(degrees));
    };
    return 1.0 - 0.17 * cosineFrom(hue, 30.0) + 0.24 * twice.x + 0.32 * cosineFrom(turnedBy(twice, hue), -6.0) -
           0.20 * cosineFrom(turnedBy(twice, twice), 63.0);
}

/// The formula's sin(2 Δθ), which matters only for blues.
double blueRotation(dvec2 hue) {
    if (hue.y >= 0.0) {
        return 0.0; // Under 1e-6.
    }
    const float fromBlue = (glm::degrees(std::atan2(float(hue.y), float(hue.x))) + 85.0f) / 25.0f;
    return std::sin(glm::radians(60.0f) * std::exp(-fromBlue * fromBlue));
}

} // namespace

void convertToLab(std::span<vec3> colors) {
    for (vec3& color : colors) {
        color = relativeXyzOf(clamp(color, 0.0f, 1.0f));
    }
    for (float& component : std::span(&colors.front().x, 3 * colors.size())) {
        component = labResponse(component);
    }
    for (vec3& f : colors) {
        f = vec3(116.0f * f.y - 16.0f, 500.0f * (f.x - f.y), 200.0f * (f.y - f.z));
    }
}

// Hues are kept as unit vectors, which needs none of the formula's angle wrapping and little trigonometry.
double ciede2000(glm::dvec3 firstLab, glm::dvec3 secondLab) {
    dvec2 first(firstLab.y, firstLab.z);
    dvec2 second(secondLab.y, secondLab.z);
    const double stretch = 1.5 - 0.5 * chromaWeight(0.5 * (length(first) + length(second)));
    first.x *= stretch;
    second.x *= stretch;
    const double firstChroma = length(first);
    const double secondChroma = length(second);
    const double chroma = 0.5 * (firstChroma + secondChroma);

    const double offMidGrey = std::pow(0.5 * (firstLab.x + secondLab.x) - 50.0, 2);
    const double lightnessTerm = (secondLab.x - firstLab.x) / (1.0 + 0.015 * offMidGrey / std::sqrt(20.0 + offMidGrey));
    const double chromaTerm = (secondChroma - firstChroma) / (1.0 + 0.045 * chroma);
    const double withoutHue = lightnessTerm * lightnessTerm + chromaTerm * chromaTerm;
    if (firstChroma * secondChroma == 0.0) {
        return std::sqrt(withoutHue);
    }

    first /= firstChroma;
    second /= secondChroma;
    const bool opposite = dot(first + second, first + second) < 1e-24;
    const double turn = opposite ? (first.y > 0.0 || first.x == 1.0 ? 1.0 : -1.0)
                                 : std::copysign(1.0, first.x * second.y - first.y * second.x);
    const dvec2 hue = opposite ? turnedBy(first, {0.0, turn}) : normalize(first + second);
    const double hueTerm = turn * std::sqrt(firstChroma * secondChroma) * distance(first, second) /
                           (1.0 + 0.015 * chroma * hueWeight(hue));
    const double rotation = -2.0 * chromaWeight(chroma) * blueRotation(hue);
    return std::sqrt(withoutHue + hueTerm * hueTerm + rotation * chromaTerm * hueTerm);
}

} // namespace matchlight
