#pragma once

#include "render/bake/matrix.h"
#include "render/base/quality.h"
#include "render/probes/probe_kernels.h"

#include <span>

namespace matchlight {

/// What a bake may spend on props.
struct ProbeBudget {
    std::uint32_t probes;
    std::uint32_t diffuseRays; ///< For each texel. The narrower lobes of the specular maps need fewer.
    std::uint32_t columns;
    std::uint32_t occlusionCells; ///< For each prop.
    std::uint32_t surfels;        ///< Likewise.
};

[[nodiscard]] ProbeBudget probeBudgetFor(Quality quality);

/// The receivers with the probes as further onlookers, so that what only a probe sees gets gather samples too.
[[nodiscard]] ReceiverLayout withProbesLooking(ReceiverLayout layout, std::span<const kernels::Probe> probes);

/// A row for each texel of each probe's maps. The probes must outlive the plan.
[[nodiscard]] MatrixPlan planProbeRows(std::span<const kernels::Probe> probes, const ProbeBudget& budget);

} // namespace matchlight
