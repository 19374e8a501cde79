#pragma once

#include "core/base/progress.h"
#include "render/base/quality.h"
#include "render/rays/stage.h"

#include <vector>

namespace matchlight {

/// How much of an element is in the open. Models are full of surfaces that are not: the wall behind a skirting board,
/// or the inside of a cushion. Light that is averaged over those as well comes out too dark.
struct Exposure {
    float share = 0.0f;
    std::array<kernels::PatchPoint, 3> lookouts{}; ///< Open points, if there are any.
};

/// A small part of a scene's surfaces, on one side of them, that holds one value of light.
struct Element {
    vec3 centre;
    vec3 normal;
    vec3 spread;  ///< The variance of position within it.
    vec3 turning; ///< And of the normal.
    float area;   ///< In square metres, less what light passes through.
    vec3 albedo;
    vec3 glow;   ///< Radiance.
    float worth; ///< 0 to 1: about the share of its light that lands where it matters.
    Exposure exposure;
};

/// All that radiosity knows of a scene before there are lights. It never changes, so any thread may use it.
struct Elements {
    std::vector<Element> all;                ///< At least one.
    std::vector<kernels::PatchPoint> points; ///< Where direct light is measured: kernels::spotsPerElement for each.
    std::vector<kernels::MapNode> map;
    double rayBudget = 0.0;      ///< About what the first bounce of a solution takes.
    std::uint32_t sunsInSky = 0; ///< Directions in which each point looks for it.
    bool indoors = false;        ///< There is a roof over the camera.

    Elements(const Stage& stage, Quality quality, const Progress& progress);

    /// On the side that a ray along `direction` meets.
    [[nodiscard]] std::uint32_t at(const Hit& hit, vec3 direction) const {
        return at(std::array{hit}, std::array{Ray{{}, direction}})[0];
    }
    /// Several at once hide each other's waits for memory. A miss gives any element.
    template <std::size_t Count>
    [[nodiscard]] std::array<std::uint32_t, Count> at(const std::array<Hit, Count>& hits,
                                                      const std::array<Ray, Count>& rays) const {
        std::array<std::uint32_t, Count> nodes{};
        std::array<std::uint8_t, Count> walking{};
        std::size_t count = 0;
        for (std::size_t i = 0; i < Count; ++i) {
            nodes[i] = hits[i] ? kernels::mapRoot(hits[i].triangle, hits[i].plane, rays[i].direction) : 0;
            __builtin_prefetch(&map[nodes[i]]);
            walking[count++] = std::uint8_t(i);
        }
        while (count > 0) {
            std::size_t still = 0;
            for (std::size_t slot = 0; slot < count; ++slot) {
                const std::uint8_t i = walking[slot];
                nodes[i] = kernels::mapChild(map[nodes[i]], hits[i].barycentric.x, hits[i].barycentric.y);
                __builtin_prefetch(&map[(nodes[i] & kernels::leafFlag) == 0 ? nodes[i] : 0]);
                walking[still] = i;
                still += std::size_t((nodes[i] & kernels::leafFlag) == 0);
            }
            count = still;
        }
        for (std::uint32_t& node : nodes) {
            node &= ~kernels::leafFlag;
        }
        return nodes;
    }

    /// Each point as a patch of its own, so that all are lit.
    [[nodiscard]] std::vector<kernels::Patch> pointPatches() const;
};

} // namespace matchlight
