#pragma once

#include "render/cpu/prop_light.h"
#include "render/cpu/prop_tracer.h"
#include "render/probes/probe_net.h"

namespace matchlight {

/// Lights the props' surfels, and carries that light between them. See kernels/surfel.glsl.
class SurfelLighting {
public:
    /// The references are kept.
    SurfelLighting(const SelfTransfers& transfers, const kernels::PropSet& set, const Occluders& scene,
                   const Occluders& props, float reach);

    /// After the props have been posed.
    void place(const kernels::ProbeNet& net, const PropTiles& tiles);
    [[nodiscard]] std::span<const kernels::ProbeBlend> blends() const { return blends_; }

    void addLamp(const LitLamp& lit);
    /// Takes in the probes that the surfels blend, and starts afresh.
    [[nodiscard]] kernels::PropLight light(std::span<const vec4> probeRows, const kernels::Ambient& ambient);

private:
    const SelfTransfers& transfers_;
    const kernels::PropSet& set_;
    const Occluders& scene_;
    const Occluders& props_;
    float reach_;
    std::vector<kernels::PatchPoint> points_; ///< Of each surfel in turn, in the scene.
    std::vector<kernels::ProbeBlend> blends_;
    std::vector<vec4> direct_, arriving_, light_;
};

} // namespace matchlight
