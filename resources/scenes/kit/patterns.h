#pragma once

#include "core/scene/material.h"

#include <functional>

namespace matchlight::modelling {

/// Seeded, and unlike the standard distributions the same with every compiler.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(seed) {}

    float between(float least, float most);
    vec3 direction();

private:
    std::uint32_t state_;
};

/// Smooth noise from 0 to 1 that repeats over the unit square, with so many cells across and up.
[[nodiscard]] float tilingNoise(vec2 uv, ivec2 cells);

/// Makes a square texture from linear colours.
[[nodiscard]] Texture drawTexture(int side, const std::function<vec3(vec2 uv)>& colorAt);

/// Near-white, so that the paint gives the colour. The grain runs along u.
[[nodiscard]] Texture woodGrain(int planks);
[[nodiscard]] Texture mottle(float depth);

} // namespace matchlight::modelling
