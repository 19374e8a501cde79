#pragma once

#include "render/cpu/prop_tracer.h"
#include "render/props/prop_tiles.h"
#include "render/transfer/transfer.h"

namespace matchlight {

/// Lights probes from the gather samples as the props leave them, so that a prop's underside sees its own shadow.
class ProbeLighting {
public:
    /// The references are kept.
    ProbeLighting(const Transfer& transfer, const kernels::PropSet& set, const PropTracer& tracer,
                  const PropTiles& tiles, float reach);

    /// After the props have been posed.
    void findOpenness();

    /// `patchLight` is the lamp's, were there no props.
    void addLamp(const LitLamp& lit, std::span<const float> patchLight);
    /// Returns every probe's rows, of which only those of the `wanted` probes are lit, and starts afresh. `cells` holds
    /// the light that bounces onto each cell.
    std::span<const vec4> light(std::span<const std::uint32_t> wanted, std::span<const vec4> cells,
                                const kernels::Ambient& ambient);

private:
    const Transfer& transfer_;
    const kernels::PropSet& set_;
    const PropTracer& tracer_;
    const PropTiles& tiles_;
    float reach_;
    std::vector<Bounds> runBounds_; ///< Of as many patches as one bundle of rays serves.
    std::vector<float> openness_;   ///< Of each patch.
    std::vector<vec4> direct_, nodes_, rows_;
};

} // namespace matchlight
