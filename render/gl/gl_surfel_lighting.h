#pragma once

#include "render/gl/gl_prop_view.h"

namespace matchlight {

/// See SurfelLighting. Each step is for the lamp whose turn it is.
class GlSurfelLighting {
public:
    /// The view must outlive this.
    GlSurfelLighting(const GlContext& context, const SelfTransfers& transfers, const GlPropView& props);

    /// Once the view has found the props.
    void startPlacing() const;
    /// Of a key.
    void startShadows(const GlShadowTree& scene) const;
    /// Once those are done. The last lamp needs the probes' light, and finishes the surfels'.
    void addLamp(bool last, const GlBuffer& probeRows) const;

    [[nodiscard]] const GlBuffer& surfelInSlot() const { return surfelInSlot_; }
    [[nodiscard]] const GlBuffer& light() const { return light_; }

private:
    const GlPropView& props_;
    std::uint32_t surfelCount_;
    std::uint32_t pointCount_;
    GlBuffer surfelInSlot_, surfels_, links_, points_, blends_, pastScene_, pastProps_, arriving_, light_;
    ComputeShader place_, sceneShadows_, propShadows_, lightSurfels_, followLinks_;
};

} // namespace matchlight
