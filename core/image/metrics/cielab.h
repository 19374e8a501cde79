#pragma once

#include "core/base/vectors.h"

#include <span>

namespace matchlight {

/// CIE XYZ of a linear sRGB colour, divided by that of its white.
[[nodiscard]] inline vec3 relativeXyzOf(vec3 rgb) {
    return {dot(rgb, vec3(0.433873617f, 0.376234783f, 0.189891600f)),
            dot(rgb, vec3(0.212625656f, 0.715170318f, 0.072204026f)),
            dot(rgb, vec3(0.017751500f, 0.109463696f, 0.872784804f))};
}

/// Turns linear sRGB colours, clipped to 0..1, into L*a*b*.
void convertToLab(std::span<vec3> colors);

[[nodiscard]] double ciede2000(glm::dvec3 firstLab, glm::dvec3 secondLab);

} // namespace matchlight
