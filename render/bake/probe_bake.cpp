#include "render/bake/probe_bake.h"

#include <algorithm>

namespace matchlight {
namespace {

using kernels::blurredMap;
using kernels::diffuseMap;
using kernels::rowsPerProbe;
using kernels::sharpMap;

constexpr std::uint32_t rowAfter(kernels::ProbeMap map) {
    return map.firstRow + map.side * map.side;
}
static_assert(rowAfter(diffuseMap) == blurredMap.firstRow && rowAfter(blurredMap) == sharpMap.firstRow &&
              rowAfter(sharpMap) <= rowsPerProbe);

/// The rows that pad a probe's last block count as the sharp map's.
kernels::ProbeMap mapOfRow(std::size_t row) {
    const std::size_t own = row % rowsPerProbe;
    return own < blurredMap.firstRow ? diffuseMap : own < sharpMap.firstRow ? blurredMap : sharpMap;
}

Lobe lobeOfRow(std::size_t row) {
    const kernels::ProbeMap map = mapOfRow(row);
    const vec3 axis = kernels::texelDirection((row % rowsPerProbe - map.firstRow) % (map.side * map.side), map.side);
    return map.firstRow == diffuseMap.firstRow ? Lobe::matte(axis)
                                               : Lobe::gloss(axis, axis, kernels::square(map.roughness));
}

} // namespace

ProbeBudget probeBudgetFor(Quality quality) {
    constexpr std::array<ProbeBudget, 4> budgets{{
        {12, 16, 16, 1000, 96},
        {128, 48, 36, 12'000, 512},
        {512, 256, 84, 64'000, 2048},
        {1024, 1024, 140, 256'000, 8192},
    }};
    return budgets.at(std::size_t(quality));
}

ReceiverLayout withProbesLooking(ReceiverLayout layout, std::span<const kernels::Probe> probes) {
    constexpr float probesShare = 0.15f;
    const float importance = probesShare * std::accumulate(layout.importance.begin(), layout.importance.end(), 0.0f);
    for (const kernels::Probe& probe : probes) {
        RowGazes& gazes = layout.gazes.emplace_back();
        for (std::uint32_t lane = 0; lane < gazes.size(); ++lane) {
            vec3 axis(0.0f);
            axis[int(lane / 2 % 3)] = lane % 2 == 0 ? -1.0f : 1.0f;
            gazes[lane] = {probe.position, Lobe::matte(axis)};
        }
        layout.importance.push_back(importance / float(probes.size()));
    }
    return layout;
}

MatrixPlan planProbeRows(std::span<const kernels::Probe> probes, const ProbeBudget& budget) {
    std::vector<std::uint32_t> rayCounts(probes.size() * rowsPerProbe);
    for (std::size_t row = 0; row < rayCounts.size(); ++row) {
        const float packets = float(budget.diffuseRays) / raysPerPacket * kernels::square(mapOfRow(row).roughness);
        rayCounts[row] = raysPerPacket * std::max(std::uint32_t(packets), 1U);
    }
    const auto gazesOf = [probes](std::size_t row) {
        RowGazes gazes;
        gazes.fill({probes[row / rowsPerProbe].position, lobeOfRow(row)});
        return gazes;
    };
    return {std::move(rayCounts), gazesOf, budget.columns};
}

} // namespace matchlight
