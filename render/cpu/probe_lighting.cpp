#include "render/cpu/probe_lighting.h"

#include "render/base/parallel.h"
#include "render/cpu/transport.h"

#include <algorithm>

namespace matchlight {
namespace {

using kernels::blocksPerProbe;
using kernels::propRaysPerPatch;

constexpr std::size_t patchesPerBundle = RayBundle::size / propRaysPerPatch;
constexpr std::size_t bundlesPerTask = 64;

/// Calls `work(run, first, last)` for each bundle's worth of patches.
template <typename Work>
void forEachBundleOf(std::size_t patchCount, Work work) {
    forEachRun((patchCount + patchesPerBundle - 1) / patchesPerBundle, bundlesPerTask,
               [&](std::size_t begin, std::size_t end) {
                   for (std::size_t run = begin; run < end; ++run) {
                       work(run, run * patchesPerBundle, std::min((run + 1) * patchesPerBundle, patchCount));
                   }
               });
}

} // namespace

ProbeLighting::ProbeLighting(const Transfer& transfer, const kernels::PropSet& set, const PropTracer& tracer,
                             const PropTiles& tiles, float reach)
    : transfer_(transfer), set_(set), tracer_(tracer), tiles_(tiles), reach_(reach),
      runBounds_(transfer.patches.size() / patchesPerBundle + 1), direct_(transfer.patches.size(), vec4(0.0f)),
      nodes_(transfer.hierarchy.nodeCount()), rows_(transfer.probeMaps.rowCount()) {
    for (std::size_t point = 0; point < transfer.points.size(); ++point) {
        runBounds_[point / transfer.pointsPerPatch() / patchesPerBundle].grow(transfer.points[point].position);
    }
}

void ProbeLighting::findOpenness() {
    openness_.assign(direct_.size(), 1.0f);
    const std::uint32_t pointsPerPatch = transfer_.pointsPerPatch();
    forEachBundleOf(direct_.size(), [&](std::size_t run, std::size_t first, std::size_t last) {
        const PropList near = tiles_.dimming(runBounds_[run]);
        for (std::size_t i = first; i < last && !near.empty(); ++i) {
            const kernels::PatchPoint& point = transfer_.points[i * pointsPerPatch];
            openness_[i] = set_.opennessAmong(near, point.position, kernels::unpackDirection(point.normal));
        }
    });
}

void ProbeLighting::addLamp(const LitLamp& lit, std::span<const float> patchLight) {
    const std::uint32_t pointsPerPatch = transfer_.pointsPerPatch();
    forEachBundleOf(direct_.size(), [&](std::size_t run, std::size_t first, std::size_t last) {
        for (std::size_t patch = first; patch < last; ++patch) {
            direct_[patch] += patchLight[patch] * vec4(lit.strength, 0.0f);
        }
        if (!tiles_.mayShadow(lit.lamp, runBounds_[run])) {
            return;
        }
        RayBundle bundle;
        const std::size_t rays = (last - first) * propRaysPerPatch;
        for (std::size_t lane = 0; lane < rays; ++lane) {
            const std::size_t patch = first + lane / propRaysPerPatch;
            const auto point = std::uint32_t(patch * pointsPerPatch + lane % propRaysPerPatch);
            const vec3 origin = transfer_.points[point].position;
            bundle.origin.set(lane, origin);
            bundle.span.set(lane, kernels::spanToLampPoint(lit.lamp, origin, reach_, kernels::evenPoint(point)));
            bundle.light[lane] = patchLight[patch];
        }
        tracer_.trace(bundle, nullptr);
        for (std::size_t lane = 0; lane < rays; ++lane) {
            const std::size_t patch = first + lane / propRaysPerPatch;
            direct_[patch] -= (patchLight[patch] - bundle.light[lane]) / propRaysPerPatch * vec4(lit.strength, 0.0f);
        }
    });
}

std::span<const vec4> ProbeLighting::light(std::span<const std::uint32_t> wanted, std::span<const vec4> cells,
                                           const kernels::Ambient& ambient) {
    forEachBundleOf(direct_.size(), [&](std::size_t /*run*/, std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) {
            const kernels::Patch& patch = transfer_.patches[i];
            nodes_[i] = vec4(patch.reflectance, 0.0f) * (direct_[i] + openness_[i] * cells[patch.cell]);
            direct_[i] = vec4(0.0f);
        }
    });
    transfer_.hierarchy.sum(nodes_);
    forEachIndex(wanted.size() * blocksPerProbe, [&](std::size_t i) {
        const std::size_t block = std::size_t(wanted[i / blocksPerProbe]) * blocksPerProbe + i % blocksPerProbe;
        gatherBlock(transfer_.probeMaps, block, nodes_, ambient, rows_);
    });
    return rows_;
}

} // namespace matchlight
