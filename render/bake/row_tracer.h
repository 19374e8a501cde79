#pragma once

#include "render/bake/gather_samples.h"
#include "render/shading/emitters.h"

#include <map>
#include <span>
#include <vector>

namespace matchlight {

/// The share of a row's light that comes from a patch. A patch may have several.
struct RowEntry {
    std::uint32_t patch;
    float weight;
};

/// Finds a row of a matrix by casting an even spread of rays.
class RowTracer {
public:
    /// Rows may have any of `rayCounts`, which are multiples of raysPerPacket. The references are kept.
    RowTracer(const Stage& stage, const PatchFinder& finder, std::span<const std::uint32_t> rayCounts);

    /// Replaces the entries.
    kernels::Outlook trace(const RowGazes& gazes, std::uint32_t rayCount, Random random,
                           std::vector<RowEntry>& entries) const;

private:
    [[nodiscard]] vec3 aimAtEmitters(const RowGazes& gazes, std::uint32_t rayCount, Random& random) const;

    const Stage& stage_;
    const PatchFinder& finder_;
    Emitters emitters_;
    std::map<std::uint32_t, std::vector<vec2>> patterns_; ///< Points of the unit disc, by their number.
};

} // namespace matchlight
