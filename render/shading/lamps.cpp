#include "render/shading/lamps.h"

#include <algorithm>
#include <cmath>

namespace matchlight {

kernels::Lamp lampOf(const Light& light) {
    kernels::Lamp lamp{.position = light.position,
                       .shape = kernels::pointLamp,
                       .forward = {0.0f, -1.0f, 0.0f},
                       .cosOuter = -3.0f,
                       .right = vec3(0.0f),
                       .coneSlope = 1.0f,
                       .up = vec3(0.0f),
                       .castsShadows = light.role == LightRole::Key ? 1U : 0U};
    if (light.type == LightType::Omni) {
        return lamp;
    }
    const LightAxes axes = axesOf(light);
    lamp.forward = axes.forward;
    if (light.type == LightType::Spot) {
        lamp.cosOuter = std::cos(glm::radians(light.outerAngle));
        lamp.coneSlope = 1.0f / std::max(std::cos(glm::radians(light.innerAngle)) - lamp.cosOuter, 1e-7f);
    } else if (light.type == LightType::Area) {
        lamp.shape = kernels::areaLamp;
        lamp.right = 0.5f * light.size.x * axes.right;
        lamp.up = 0.5f * light.size.y * axes.up;
    } else {
        const float discRadius = std::tan(glm::radians(std::min(0.5f * light.angle, 85.0f)));
        lamp.shape = kernels::sunLamp;
        lamp.position = -axes.forward;
        lamp.right = discRadius * axes.right;
        lamp.up = discRadius * axes.up;
    }
    return lamp;
}

Lighting::Lighting(std::span<const Light> lights) {
    for (const Light& light : lights) {
        const vec3 strength = strengthOf(light);
        if (light.type == LightType::Sky) {
            (light.role == LightRole::Key ? keySky : fillSky) += strength;
        } else if (kernels::largest(strength) > 0.0f) {
            lamps.push_back({lampOf(light), strength});
        }
    }
}

} // namespace matchlight
