#pragma once

#include "core/base/progress.h"
#include "render/rays/stage.h"
#include "render/transfer/quality.h"

#include <vector>

namespace matchlight {

/// A small part of a scene's surfaces, on one side of them, that holds one value of light.
struct Element {
    vec3 centre;
    vec3 normal;
    vec3 spread;  ///< The variance of position within it.
    vec3 turning; ///< And of the normal.
    float area;   ///< In square metres, less what light passes through.
    vec3 albedo;
    vec3 glow;   ///< Radiance.
    float worth; ///< 0 to 1: how many rays its power deserves. Little of a far field's light comes back.
};

/// All that radiosity knows of a scene before there are lights. It never changes, so any thread may use it.
struct Elements {
    std::vector<Element> all;                ///< At least one.
    std::vector<kernels::PatchPoint> points; ///< Where direct light is measured: kernels::spotsPerElement for each.
    std::vector<kernels::MapNode> map;
    double raysEach; ///< About what one bounce of a solution takes.

    Elements(const Stage& stage, Quality quality, const Progress& progress);

    [[nodiscard]] double rayBudget() const { return raysEach * double(all.size()); }

    /// On the side that a ray along `direction` meets.
    [[nodiscard]] std::uint32_t at(const Hit& hit, vec3 direction) const {
        const kernels::MapNode* node = &map[kernels::mapRoot(hit.triangle, hit.plane, direction)];
        while ((node->next & kernels::leafFlag) == 0) {
            node = &map[kernels::mapChild(*node, hit.barycentric.x, hit.barycentric.y)];
        }
        return node->next & ~kernels::leafFlag;
    }

    /// Each point as a patch of its own, so that all are lit.
    [[nodiscard]] std::vector<kernels::Patch> pointPatches() const;
};

} // namespace matchlight
