#pragma once

#include "render/radiosity/elements.h"

#include <span>
#include <vector>

namespace matchlight {

[[nodiscard]] inline double fluxOf(vec3 power) {
    return kernels::pi * (double(power.r) + power.g + power.b);
}

/// What became of a volley.
struct Landed {
    std::vector<vec3> power; ///< On each element.
    double escapedFlux = 0.0;
};

/// The shots of one step.
struct Volley {
    std::vector<kernels::Shot> shots; ///< The strongest shooter's first.
    glm::dvec3 powerOfUnit{0.0};
    double flux = 0.0;
    double worth = 0.0;

    /// From what Shooter::shoot returns.
    [[nodiscard]] Landed landed(std::span<const uvec4> units) const;
};

struct VolleyPlan {
    double worthPerRay; ///< See worthOf.
    std::uint32_t mostRays;
    std::uint32_t seed;
};

/// The elements' flux, each counted by its worth.
[[nodiscard]] double worthOf(const Elements& elements, std::span<const vec3> power);

/// Takes power from the elements that have most, and shares it out among hemicubes of a resolution to suit it.
[[nodiscard]] Volley takeVolley(const Elements& elements, std::span<vec3> unshot, const VolleyPlan& plan);

} // namespace matchlight
