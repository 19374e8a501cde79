#pragma once

#include "render/probes/probe_kernels.h"

#include <vector>

namespace matchlight {

struct Phase;
struct Prop;

/// How each prop of a scene shades and lights itself, wherever it stands. See kernels/surfel.glsl.
struct SelfTransfers {
    std::vector<kernels::SurfelGrid> grids; ///< One for each prop.
    std::vector<std::uint32_t> surfelInSlot;
    std::vector<kernels::Surfel> surfels;
    std::vector<kernels::SurfelLink> links;
};

[[nodiscard]] SelfTransfers bakeSelfTransfers(const std::vector<Prop>& props, std::uint32_t surfelsEach,
                                              const Phase& phase);

} // namespace matchlight
