#pragma once

#include "render/gl/gl_shadow_passes.h"
#include "render/view/view.h"

namespace matchlight {

class GlSunSheets;

/// The view samples on the GPU. Each step reads the bound parameters.
class GlView {
public:
    GlView(const GlContext& context, const View& view);

    void castShadows(const GlShadowTree& tree, bool soft, const GlSunSheets* sheets) const;
    void shadeInto(const GlBuffer& layer, const GlBuffer& receivers) const;

private:
    // Where there are props, these run shaders of their own over the same buffers.
    friend class GlProps;
    friend class GlPropView;

    struct Layout;
    GlView(const GlContext& context, const View& view, const Layout& layout);

    std::uint32_t pixelCount_;
    std::uint32_t sampleCount_;
    std::uint32_t glossyPackets_;
    GlBuffer samples_, taps_, gloss_, glossTaps_;
    GlBuffer firstSlot_, sampleInSlot_, backdrops_, fronts_;
    GlBuffer visibility_, shadowImage_, colors_;
    GlShadowPasses shadowPasses_;
    ComputeShader shade_, resolve_;
};

} // namespace matchlight
