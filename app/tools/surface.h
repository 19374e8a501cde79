#pragma once

#include "render/rays/embree.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace matchlight {

class Stage;
struct SceneSite;

/// A point that a ray has reached.
struct PickedSurface {
    vec3 position;
    vec3 normal; ///< Smooth where the model is, and on the ray's side.
    vec3 color;
    float distance = 0.0f;
    std::uint32_t material = 0;      ///< The props' materials follow the scene's.
    std::optional<std::size_t> prop; ///< Empty for the scene itself.
    Hit hit;                         ///< In the stage that it is part of.
};

/// The first surface that lies between two distances along the ray. Glass does not count.
[[nodiscard]] std::optional<PickedSurface> pickSurface(const Stage& stage, const Ray& ray, float nearest = 0.0f,
                                                       float farthest = std::numeric_limits<float>::infinity());

/// The same, with the props where they stand.
[[nodiscard]] std::optional<PickedSurface> pickSurface(const SceneSite& site, const Ray& ray, float nearest = 0.0f,
                                                       float farthest = std::numeric_limits<float>::infinity());

/// The first surface of a stage or a site that stands between two points, apart from any that they lie on.
[[nodiscard]] std::optional<PickedSurface> surfaceBetween(const auto& place, vec3 from, vec3 to) {
    const float span = distance(from, to);
    return span > 0.0f ? pickSurface(place, {from, (to - from) / span}, 0.0f, 0.999f * span) : std::nullopt;
}

} // namespace matchlight
