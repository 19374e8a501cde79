#pragma once

#include "render/cpu/ray_bundle.h"
#include "render/rays/shadow_tree.h"

#include <memory>

namespace matchlight {

class SunSheets;

/// Whatever stops shadow rays.
class Occluders {
public:
    virtual ~Occluders() = default;

    /// Casts the terrain's shadows for a sun. They last until the next call, so make it before the lamp's rays are
    /// shared out. Null where there is no terrain, or where rays must find it.
    [[nodiscard]] virtual const SunSheets* castSheets(const kernels::Lamp& /*lamp*/) const { return nullptr; }

    /// Takes from each ray's light whatever is blocked, apart from the terrain if there are sheets for that.
    virtual void trace(RayBundle& bundle, const SunSheets* sheets) const = 0;
};

/// Traces bundles through the scene together. Children are first culled against the shaft that encloses the whole
/// bundle, so open space costs a bundle no more than it would one ray.
class ShadowTracer final : public Occluders {
public:
    /// The stage must outlive this.
    explicit ShadowTracer(const Stage& stage);

    [[nodiscard]] const SunSheets* castSheets(const kernels::Lamp& lamp) const override;
    void trace(RayBundle& bundle, const SunSheets* sheets) const override;

private:
    ShadowTree<8> tree_;
    const Veils& veils_;
    std::shared_ptr<SunSheets> sheets_;
};

} // namespace matchlight
