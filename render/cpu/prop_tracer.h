#pragma once

#include "core/scene/props.h"
#include "render/cpu/shadow_tracer.h"
#include "render/props/prop_set.h"
#include "render/props/prop_tiles.h"

#include <deque>

namespace matchlight {

/// Casts rays at the props alone, each of which they meet in its model's own space.
class PropTracer final : public Occluders {
public:
    /// The set and the tiles must outlive this, and give the poses.
    PropTracer(const std::vector<Prop>& models, const kernels::PropSet& set, const PropTiles& tiles);

    void trace(RayBundle& bundle, const SunSheets* /*sheets*/) const override;

    /// The rays of four pixels, and the nearest that each has met so far.
    struct Sights {
        RayPacket rays;
        std::array<float, raysPerPacket> distances;
        std::array<kernels::PixelHits, raysPerPacket / kernels::raysPerPropPixel> pixels;
    };
    void lookAt(std::uint32_t prop, Sights& sights) const;

private:
    struct Model {
        Stage stage;
        ShadowTracer shadows;

        explicit Model(const Prop& prop) : stage(sceneOf(prop)), shadows(stage) {}
    };

    const kernels::PropSet& set_;
    const PropTiles& tiles_;
    std::deque<Model> models_;
};

} // namespace matchlight
