#pragma once

#include "render/radiosity/elements.h"
#include "render/radiosity/shooter.h"

#include <span>
#include <vector>

namespace matchlight {

[[nodiscard]] inline double fluxOf(vec3 power) {
    return kernels::pi * (double(power.r) + power.g + power.b);
}

/// Sums over the elements' unshot flux.
struct Stock {
    double flux = 0.0;
    double worth = 0.0;  ///< Each counted by its worth.
    double demand = 0.0; ///< By the root of that, in proportion to which it gets rays.

    Stock() = default;
    Stock(const Elements& elements, std::span<const vec3> power);
};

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

    /// Shoots it. `held` is the light that each element's spots stand for already, as power after reflection.
    [[nodiscard]] Landed fire(Shooter& shooter, const Elements& elements, std::span<const vec3> held) const;
};

struct VolleyPlan {
    double demandPerRay;
    std::uint32_t mostRays;
    std::uint32_t seed;
};

/// The plan's rate for spending the elements' ray budget on this much worth. The sunlit ground outside a room gets rays
/// beyond that, since the few that come in would otherwise each leave a blotch.
[[nodiscard]] double demandPerRay(const Elements& elements, double worth, const Stock& unshot);

/// Takes power from the elements that have most, and shares it out among hemicubes of a resolution to suit it.
[[nodiscard]] Volley takeVolley(const Elements& elements, std::span<vec3> unshot, const VolleyPlan& plan);

} // namespace matchlight
