#pragma once

#include "render/gl/gl_view.h"
#include "render/props/prop_set.h"
#include "render/props/prop_tiles.h"

namespace matchlight {

struct Transfer;

namespace kernels {
struct ProbeNet;
}

/// What the camera sees of the props, on the GPU. See PropView.
class GlPropView {
public:
    /// The props' samples. There is room for as many tiles as they have ever covered.
    struct Slots {
        std::size_t tileCount;
        GlBuffer hits, covers, samples, gloss, lighting, pastScene, pastProps, colors;

        Slots(const GlContext& context, std::size_t tiles);
    };

    GlPropView(const GlContext& context, const Scene& scene, const Transfer& transfer, const View& view);

    // Both need the parameters of any lamp's turn.
    void find(const Poses& poses);
    void sample(const GlView& scene) const;

    /// Tells the shaders where the props matter, and which tiles to shade.
    void markTiles(const TileList& changed, const TileList& stale);

    [[nodiscard]] const PropTiles& tiles() const { return tiles_; }
    [[nodiscard]] const GlShadowTree& tree() const { return *tree_; }
    [[nodiscard]] const GlBuffer& props() const { return props_; } ///< See shaders/props.glsl.
    [[nodiscard]] const GlBuffer& fieldCells() const { return fieldCells_; }
    [[nodiscard]] const GlBuffer& net() const { return net_; }
    [[nodiscard]] const GlBuffer& probes() const { return probes_; }
    [[nodiscard]] const GlBuffer& isBlended() const { return isBlended_; } ///< By probe.
    [[nodiscard]] const Slots& slots() const { return *slots_; }
    [[nodiscard]] std::uint32_t sampleCount() const;
    // The props' samples, for the shadows that the scene and the props cast on them.
    [[nodiscard]] ShadowTarget pastScene() const {
        return {slots_->samples, sampleCount(), slots_->pastScene, pastSceneImage_};
    }
    [[nodiscard]] ShadowTarget pastProps() const {
        return {slots_->samples, sampleCount(), slots_->pastProps, pastPropsImage_};
    }

private:
    GlPropView(const GlContext& context, const Scene& scene, const Transfer& transfer, const View& view,
               const kernels::ProbeNet& net);

    const GlContext& context_;
    Scene scene_;
    OcclusionFields fields_;
    kernels::PropSet set_;
    PropTiles tiles_;
    std::uint32_t tilesAcross_;
    std::uint32_t probeCount_;
    std::unique_ptr<GlShadowTree> tree_;
    GlBuffer props_, facets_, finishes_, fieldCells_, net_, probes_, isBlended_, pastSceneImage_, pastPropsImage_;
    std::unique_ptr<Slots> slots_;
    ComputeShader clear_, find_, sample_;
};

} // namespace matchlight
