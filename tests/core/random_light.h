#pragma once

#include "core/rig/light.h"

#include <random>

namespace matchlight {

/// Every field differs from its default, whether or not the type uses it.
inline Light randomLight(std::mt19937& random) {
    const auto number = [&] { return std::uniform_real_distribution(0.0f, 9.0f)(random); };
    const auto vector = [&] { return vec3{number(), number(), number()}; };
    return {.name = "Světlo \"" + std::to_string(random()),
            .type = LightType(random() % lightTypeNames.size()),
            .role = LightRole(random() % lightRoleNames.size()),
            .muted = random() % 2 == 0,
            .color = vector(),
            .intensity = number(),
            .position = vector(),
            .target = -vector(),
            .innerAngle = number(),
            .outerAngle = 10.0f + number(),
            .size = vector(),
            .direction = vector(),
            .angle = number()};
}

} // namespace matchlight
