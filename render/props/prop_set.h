#pragma once

#include "core/rig/pose.h"
#include "render/probes/probe_kernels.h"
#include "render/props/occlusion_field.h"
#include "render/props/self_transfer.h"

#include <span>
#include <vector>

#define READS const

namespace matchlight::kernels {

/// A scene's props as the formulas read them.
struct PropSet {
    std::vector<PlacedProp> props;
    std::vector<Facet> facets;
    std::vector<FinishTexel> finishTexels;
    std::vector<vec2> lobeTable;
    std::span<const vec4> fieldCells;

    /// The fields must outlive this.
    PropSet(const std::vector<Prop>& models, const OcclusionFields& fields, const SelfTransfers& own);

    void pose(const std::vector<Prop>& models, const Poses& poses);

    /// opennessAt, where only some props are near enough to matter.
    [[nodiscard]] float opennessAmong(std::span<const uint> near, vec3 position, vec3 normal,
                                      uint owner = noProp) const {
        float openness = 1.0f;
        for (const uint index : near) {
            openness *= opennessPast(index, position, normal, owner);
        }
        return openness;
    }

#include "render/kernels/prop_occlusion.glsl"
#include "render/kernels/prop_surface.glsl"
};

} // namespace matchlight::kernels

#undef READS
