#pragma once

#include "render/cpu/lanes.h"
#include "render/rays/shadow_tree.h"

namespace matchlight {

/// Shadow rays that run close together.
struct RayBundle {
    static constexpr std::size_t size = 64;

    VectorLanes<size> origin{};
    VectorLanes<size> span{};
    Lanes<float, size> light{}; ///< What each ray carries; zero for an unused one.
};

/// Traces bundles through the scene together. Children are first culled against the shaft that encloses the whole
/// bundle, so open space costs a bundle no more than it would one ray.
class ShadowTracer {
public:
    /// The stage must outlive this.
    explicit ShadowTracer(const Stage& stage) : tree_(stage), veils_(stage.veils()) {}

    /// Takes from each ray's light whatever is blocked.
    void trace(RayBundle& bundle) const;

private:
    ShadowTree<8> tree_;
    const Veils& veils_;
};

} // namespace matchlight
