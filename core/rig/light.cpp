#include "core/rig/light.h"

namespace matchlight {

LightAxes axesOf(const Light& light) {
    // In doubles, so that no length underflows. A light that is aimed nowhere looks down.
    const glm::dvec3 aim = light.type == LightType::Sun ? light.direction : light.target - light.position;
    const vec3 forward = aim == glm::dvec3(0.0) ? vec3(0.0f, -1.0f, 0.0f) : vec3(normalize(aim));
    const vec3 level(-forward.z, 0.0f, forward.x);
    const vec3 right = length(level) > 1e-6f ? normalize(level) : vec3(1.0f, 0.0f, 0.0f);
    return {right, cross(right, forward), forward};
}

} // namespace matchlight
