#pragma once

#include "render/gl/gl_probe_lighting.h"
#include "render/gl/gl_screen.h"
#include "render/gl/gl_surfel_lighting.h"

#include <deque>

namespace matchlight {

/// Shades a screen's layers with the props in them. See CpuProps.
class GlProps {
public:
    /// The screen and the transport must outlive this.
    GlProps(const Scene& scene, const Transfer& transfer, const View& view, GlScreen& screen,
            const GlTransport& transport);

    void pose(const Poses& poses);

    // See LayeredRelighter.
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient);
    void relight(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient);

private:
    /// What does not change when props move.
    struct LayerLight {
        GlBuffer cells;
        GlBuffer receivers;
        std::deque<GlBuffer> sceneShadows; ///< Of the first few keys, as there is room.
        std::deque<GlBuffer> patchLight;   ///< Of every lamp if there is room, and otherwise of the latest.
        TileList changed;                  ///< Where the layer is not that of the bare scene.
    };
    enum class Lights : std::uint8_t { Changed, Same };

    void takeTurns(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient, Lights lights);
    /// The scene's shadows on itself are cast only if `ofScene` is not null.
    void castShadows(const kernels::Lamp& lamp, const GlBuffer* ofScene) const;
    void shade(const LayerLight& light, const GlBuffer& sceneShadows) const;

    GlScreen& screen_;
    const GlView& scene_;
    const GlTransport& transport_;
    bool anythingGlows_;
    GlPropView view_;
    GlProbeLighting probes_;
    GlSurfelLighting surfels_;
    GlShadowPasses propPasses_;
    GlBuffer pastProps_; ///< From the scene's samples.
    GlBuffer pastPropsImage_;
    std::array<LayerLight, 2> layers_;
    ComputeShader shadeScene_, shadeProps_, resolve_;
};

} // namespace matchlight
