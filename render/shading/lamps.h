#pragma once

#include "core/rig/light.h"
#include "render/kernels/kernels.h"

#include <span>
#include <vector>

namespace matchlight {

struct LitLamp {
    kernels::Lamp lamp;
    vec3 strength;
};

/// For any light but a sky.
[[nodiscard]] kernels::Lamp lampOf(const Light& light);

/// For a pass that needs a lamp and has none.
[[nodiscard]] inline LitLamp darkLamp() {
    return {lampOf({.role = LightRole::Fill}), vec3(0.0f)};
}

/// What multiplies the lamp's unit strength. Zero for a muted light.
[[nodiscard]] inline vec3 strengthOf(const Light& light) {
    return light.muted ? vec3(0.0f) : light.color * light.intensity;
}

/// Lights sorted by how they are rendered. Dark ones are left out.
struct Lighting {
    std::vector<LitLamp> lamps;
    vec3 keySky{0.0f};
    vec3 fillSky{0.0f};

    explicit Lighting(std::span<const Light> lights);

    /// A pass takes a turn for each lamp, and the sky needs a turn too.
    [[nodiscard]] std::vector<LitLamp> atLeastOneLamp() const {
        return lamps.empty() ? std::vector{darkLamp()} : lamps;
    }
};

} // namespace matchlight
