#include "render/radiosity/elements.h"

#include "core/base/parallel.h"
#include "render/radiosity/subdivision.h"
#include "render/shading/lobe.h"
#include "render/transfer/receivers.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

struct RadiosityBudget {
    double elements; ///< For a scene of one triangle. It grows with the fourth root of their number.
    double raysEach;
};

constexpr std::array<RadiosityBudget, 4> radiosityBudgets{{{100, 400}, {500, 800}, {1100, 1600}, {4000, 6400}}};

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

Elements::Elements(const Stage& stage, Quality quality, const Progress& progress)
    : raysEach(radiosityBudgets.at(std::size_t(quality)).raysEach) {
    const double wanted = radiosityBudgets.at(std::size_t(quality)).elements *
                          std::pow(double(stage.scene().mesh->triangles.size()), 0.25);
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
                  .worth = std::sqrt(group.enclosure) * group.nearness};
        measureFinish(stage, group.fragments, group.summary.weight, all[i]);
        std::ranges::transform(spreadOver(group.fragments, kernels::spotsPerElement, Random(i).point()),
                               &points[i * kernels::spotsPerElement],
                               [&](FragmentPoint point) { return cutter.pointOf(point); });
        cutter.assign(group.fragments, std::uint32_t(i));
    });
    map = cutter.map();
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
