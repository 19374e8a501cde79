#include "render/cpu/patch_lighting.h"

#include "render/base/lanes.h"
#include "render/base/parallel.h"
#include "render/cpu/sun_sheets.h"
#include "render/rays/coherent_order.h"

#include <numeric>

namespace matchlight {
namespace {

constexpr std::size_t patchesPerRun = 512;

/// Points of patches that wait to be lit together.
struct PointQueue {
    RayBundle bundle;
    Lanes<std::uint32_t, RayBundle::size> normal{};
    Lanes<std::uint32_t, RayBundle::size> point{};
    Lanes<std::uint32_t, RayBundle::size> patch{};
    Lanes<float, RayBundle::size> share{};
    Lanes<float, RayBundle::size> area{};
    std::size_t count = 0;
};

template <bool Area>
void aimQueue(PointQueue& queue, const kernels::Lamp lamp, float reach) {
    forEachLane(RayBundle::size, [&](std::size_t lane) {
        const vec3 position = queue.bundle.origin[lane];
        const float blur = kernels::blurForArea(queue.area[lane] * queue.share[lane]);
        queue.bundle.light[lane] =
            queue.share[lane] *
            kernels::matteDirect(lamp, Area, position, kernels::unpackDirection(queue.normal[lane]), blur);
        queue.bundle.span.set(lane,
                              kernels::spanToLampPoint(lamp, position, reach, kernels::evenPoint(queue.point[lane])));
    });
}

MATCHLIGHT_VECTORISED void lightQueue(PointQueue& queue, const ShadowTracer& tracer, const SunSheets* sheets,
                                      const kernels::Lamp& lamp, float reach, std::vector<float>& light) {
    std::fill(queue.share.begin() + queue.count, queue.share.end(), 0.0f);
    if (lamp.shape == kernels::areaLamp) {
        aimQueue<true>(queue, lamp, reach);
    } else {
        aimQueue<false>(queue, lamp, reach);
    }
    if (sheets != nullptr) {
        sheets->dim(queue.bundle);
    }
    if (lamp.castsShadows != 0) {
        tracer.trace(queue.bundle, sheets);
    }
    for (std::size_t lane = 0; lane < queue.count; ++lane) {
        light[queue.patch[lane]] += queue.bundle.light[lane];
    }
    queue.count = 0;
}

MATCHLIGHT_VECTORISED void countPoints(const kernels::Patch* patches, std::uint32_t pointsPerPatch,
                                       const kernels::Lamp lamp, std::span<std::uint32_t> counts) {
    const auto patchCount = std::uint32_t(counts.size());
    forEachLane(counts.size(), [&](std::size_t i) {
        counts[i] = kernels::pointsToLight(lamp, patches[i], pointsPerPatch, patchCount);
    });
}

} // namespace

PatchLighting::PatchLighting(std::span<const kernels::Patch> patches, std::span<const kernels::PatchPoint> points,
                             const ShadowTracer& tracer, float reach)
    : patches_(patches), points_(points), tracer_(tracer), reach_(reach), order_(patches.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    orderCoherently(std::span(order_), 4, [&](std::uint32_t patch) { return patches[patch].centre; });
}

void PatchLighting::light(const kernels::Lamp& lamp, std::vector<float>& light) const {
    light.assign(order_.size(), 0.0f);
    std::vector<std::uint32_t> counts(order_.size());
    const auto pointsPerPatch = std::uint32_t(points_.size() / patches_.size());
    countPoints(patches_.data(), pointsPerPatch, lamp, counts);
    const SunSheets* sheets = tracer_.castSheets(lamp);
    forEachRun(order_.size(), patchesPerRun, [&](std::size_t begin, std::size_t end) {
        PointQueue queue;
        for (std::size_t i = begin; i < end; ++i) {
            const std::size_t soon = order_[std::min(i + RayBundle::size, end - 1)];
            prefetchBytes(&points_[soon * pointsPerPatch], sizeof(kernels::PatchPoint));
            const std::uint32_t patch = order_[i];
            const std::uint32_t count = counts[patch];
            if (queue.count + count > RayBundle::size) {
                lightQueue(queue, tracer_, sheets, lamp, reach_, light);
            }
            for (std::uint32_t point = patch * pointsPerPatch; point < patch * pointsPerPatch + count; ++point) {
                const std::size_t lane = queue.count++;
                queue.bundle.origin.set(lane, points_[point].position);
                queue.normal[lane] = points_[point].normal;
                queue.point[lane] = point;
                queue.patch[lane] = patch;
                queue.share[lane] = 1.0f / float(count);
                queue.area[lane] = kernels::areaOf(patches_[patch]);
            }
        }
        lightQueue(queue, tracer_, sheets, lamp, reach_, light);
    });
}

} // namespace matchlight
