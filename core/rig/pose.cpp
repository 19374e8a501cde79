#include "core/rig/pose.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {

vec3 Pose::turned(vec3 direction) const {
    const float sine = std::sin(glm::radians(turn));
    const float cosine = std::cos(glm::radians(turn));
    return {cosine * direction.x + sine * direction.z, direction.y, cosine * direction.z - sine * direction.x};
}

float degreesBetween(float from, float to) {
    return std::remainder(to - from, 360.0f);
}

bool differ(const Pose& first, const Pose& second) {
    return distance(first.position, second.position) > 1e-4f ||
           std::abs(degreesBetween(first.turn, second.turn)) > 0.01f;
}

} // namespace matchlight
