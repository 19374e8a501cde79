#pragma once

#include "render/base/quality.h"

#include <cstdint>

namespace matchlight {

/// What a bake may spend.
struct BakeBudget {
    std::uint32_t pixels; ///< Of the image from which receivers are chosen.
    std::uint32_t receivers;
    std::uint32_t finalGatherRays; ///< For all receivers together.
    std::uint32_t finalGatherColumns;
    std::uint32_t landings; ///< Points at which paths from the camera land, from which patches are made.
    std::uint32_t patches;
    std::uint32_t pointsPerPatch; ///< A power of two, at most 16.
    std::uint32_t cells;
    std::uint32_t raysPerCell;
    std::uint32_t bounceColumns;
    std::uint32_t zones;
};

[[nodiscard]] BakeBudget budgetFor(Quality quality);

} // namespace matchlight
