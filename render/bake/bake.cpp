#include "render/bake/bake.h"

#include "render/bake/folding.h"
#include "render/bake/matrix.h"
#include "render/bake/probe_bake.h"
#include "render/probes/placement.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// A receiver's noise shows over all the pixels that it lights, so large ones get more rays.
std::vector<std::uint32_t> shareOutRays(std::vector<float> importance, const BakeBudget& budget) {
    std::ranges::transform(importance, importance.begin(), [](float weight) { return std::pow(weight, 0.7f); });
    const double packetsPerImportance =
        double(budget.finalGatherRays) / raysPerPacket / std::accumulate(importance.begin(), importance.end(), 0.0);
    std::vector<std::uint32_t> counts;
    for (const float share : importance) {
        // Steps of a quarter octave keep the ray patterns few.
        const double octaves = std::round(4.0 * std::log2(share * packetsPerImportance)) / 4.0;
        counts.push_back(std::uint32_t(raysPerPacket * std::lround(std::exp2(std::clamp(octaves, 2.0, 13.0)))));
    }
    return counts;
}

} // namespace

Transfer bakeTransfer(const Stage& stage, float aspect, Quality quality, const Progress& progress) {
    const BakeBudget budget = budgetFor(quality);
    ReceiverLayout layout = layOutReceivers(stage, aspect, budget, {progress, "Placing view samples", 0.0f, 0.08f});
    Transfer transfer{.quality = quality};
    const std::vector<Prop>& props = stage.scene().props;
    const ProbeBudget forProps = probeBudgetFor(quality);
    if (!props.empty()) {
        const Phase phase{progress, "Placing light probes", 0.08f, 0.09f};
        transfer.probes = placeProbes(stage, aspect, forProps.probes, phase);
        transfer.occlusion = bakeOcclusionFields(props, forProps.occlusionCells, phase);
        transfer.selfTransfers = bakeSelfTransfers(props, forProps.surfels, phase);
    }
    const Phase placing{progress, "Placing gather samples", 0.09f, 0.15f};
    GatherSamples samples =
        props.empty() ? placeGatherSamples(stage, layout, budget, placing)
                      : placeGatherSamples(stage, withProbesLooking(layout, transfer.probes), budget, placing);
    const MatrixPlan cells{std::vector(samples.cellPatches.size() - 1, budget.raysPerCell),
                           [&](std::size_t cell) { return samples.gazesOfCell(cell); }, budget.bounceColumns};
    transfer.bounce = bakeMatrix(stage, samples, cells, {progress, "Baking bounces", 0.15f, 0.3f});
    transfer.folded = foldBounces(samples, transfer.bounce);
    const MatrixPlan receivers{shareOutRays(layout.importance, budget),
                               [&](std::size_t receiver) { return layout.gazes[receiver]; }, budget.finalGatherColumns};
    const float gathered = props.empty() ? 1.0f : 0.9f;
    transfer.finalGather = bakeMatrix(stage, samples, receivers, {progress, "Baking the final gather", 0.3f, gathered});
    if (!props.empty()) {
        transfer.probeMaps = bakeMatrix(stage, samples, planProbeRows(transfer.probes, forProps),
                                        {progress, "Baking light probes", gathered, 1.0f});
    }

    transfer.patches = std::move(samples.patches);
    transfer.points = std::move(samples.points);
    transfer.hierarchy = std::move(samples.hierarchy);
    transfer.receivers = std::move(layout.receivers);
    return transfer;
}

} // namespace matchlight
