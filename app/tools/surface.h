#pragma once

#include "core/base/vectors.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace matchlight {

class Stage;

/// A point that a ray has reached.
struct PickedSurface {
    vec3 position;
    vec3 normal; ///< Smooth where the model is, and on the ray's side.
    vec3 color;
    float distance = 0.0f;
    std::uint32_t material = 0;
};

/// The first surface that lies between two distances along the ray. Glass does not count.
[[nodiscard]] std::optional<PickedSurface> pickSurface(const Stage& stage, const Ray& ray, float nearest = 0.0f,
                                                       float farthest = std::numeric_limits<float>::infinity());

/// The first surface that stands between two points, apart from any that they lie on.
[[nodiscard]] std::optional<PickedSurface> surfaceBetween(const Stage& stage, vec3 from, vec3 to);

} // namespace matchlight
