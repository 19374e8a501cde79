#include "render/radiosity/elements.h"

#include "core/base/parallel.h"
#include "render/radiosity/exposure.h"
#include "render/radiosity/subdivision.h"
#include "render/shading/lobe.h"
#include "render/view/receivers.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

struct RadiosityBudget {
    double elements; ///< For a scene of one triangle. It grows with the fourth root of their number.
    double raysEach;
    std::uint32_t sunsInSky;
};

constexpr std::array<RadiosityBudget, 4> radiosityBudgets{
    {{150, 200, 16}, {700, 300, 64}, {1500, 500, 128}, {5000, 2000, 512}}};

void measureFinish(const Stage& stage, const Fragments& fragments, float wholeArea, Element& element) {
    constexpr float looksPerElement = 32.0f;
    element.area = kernels::tiny;
    element.albedo = element.glow = vec3(0.0f);
    for (const Fragment& fragment : fragments) {
        const std::uint32_t triangle = fragment.source / 2;
        const float looks = std::ceil(looksPerElement * fragment.weight / wholeArea);
        const vec3 normal = directionPart(fragment.features);
        for (const FragmentPoint point :
             spreadOver({&fragment, 1}, std::uint32_t(looks), kernels::evenPoint(triangle))) {
            const Hit hit{triangle, point.at, 0.0f, normal};
            const Finish finish = stage.finishAt(stage.surfaceAt(hit, -normal));
            const float area = fragment.weight * stage.opacityAt(hit) / looks;
            element.area += area;
            element.albedo += area * min(matteAlbedo(finish), 1.0f);
            element.glow += area * finish.emission;
        }
    }
    element.albedo = min(element.albedo / element.area, 1.0f);
    element.glow /= element.area;
}

} // namespace

Elements::Elements(const Stage& stage, Quality quality, const Progress& progress) {
    const RadiosityBudget budget = radiosityBudgets.at(std::size_t(quality));
    const double wanted = budget.elements * std::pow(double(stage.scene().mesh->triangles.size()), 0.25);
    Cutter cutter(stage);
    const std::vector<SurfaceGroup> groups =
        subdivideSurfaces(stage, cutter, std::min(std::size_t(wanted), Receivers::maxCount - 1), progress);

    // A mesh with no area gets one black element, which keeps every later step ordinary.
    all.assign(std::max<std::size_t>(groups.size(), 1), {.area = kernels::tiny});
    points.assign(all.size() * kernels::spotsPerElement, {vec3(0.0f), 0});
    forEachIndex(groups.size(), [&](std::size_t i) {
        const SurfaceGroup& group = groups[i];
        all[i] = {.centre = positionPart(group.summary.mean),
                  .normal = directionPart(group.summary.mean),
                  .spread = positionPart(group.summary.variance),
                  .turning = directionPart(group.summary.variance),
                  .worth = group.enclosure * group.nearness,
                  .exposure = exposureOf(stage, cutter, group.fragments, Random(i, 1))};
        measureFinish(stage, group.fragments, group.summary.weight, all[i]);
        std::ranges::transform(spreadOver(group.fragments, kernels::spotsPerElement, Random(i).point()),
                               &points[i * kernels::spotsPerElement],
                               [&](FragmentPoint point) { return cutter.pointAt(point); });
        cutter.assign(group.fragments, std::uint32_t(i));
    });
    map = cutter.map();
    rayBudget = budget.raysEach * (double(all.size()) + 2.0 * budget.elements); // A plain wall shows noise most.
    sunsInSky = budget.sunsInSky;
    indoors = bool(stage.sight(Ray{stage.scene().camera.position, {0.0f, 1.0f, 0.0f}}));
}

std::vector<kernels::Patch> Elements::pointPatches() const {
    std::vector<kernels::Patch> patches(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float area = all[i / kernels::spotsPerElement].area / kernels::spotsPerElement;
        patches[i] = {.centre = points[i].position, .radius = std::sqrt(0.5f * area)};
    }
    return patches;
}

} // namespace matchlight
