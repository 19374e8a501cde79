#include "core/rig/pose.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {

vec3 Pose::turned(vec3 direction) const {
    const float sine = std::sin(glm::radians(turn));
    const float cosine = std::cos(glm::radians(turn));
    return {cosine * direction.x + sine * direction.z, direction.y, cosine * direction.z - sine * direction.x};
}

} // namespace matchlight
