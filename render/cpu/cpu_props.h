#pragma once

#include "render/cpu/cpu_screen.h"
#include "render/cpu/prop_view.h"
#include "render/cpu/transport.h"

namespace matchlight {

/// Shades a screen's layers with the props in them. When they move, it shades again only the tiles that they change.
class CpuProps {
public:
    /// The references are kept.
    CpuProps(const Scene& scene, const Transfer& transfer, CpuScreen& screen);

    void pose(const Poses& poses);

    /// Keeps what the transport has just carried for a layer, all of which the next `relight` then shades.
    void keepLight(Layer layer, const Transport& transport);
    /// `sceneShadows` gives a lamp's visibility from the scene's samples, were there no props.
    void relight(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                 const std::function<const Visibility&(const kernels::Lamp&)>& sceneShadows);

private:
    struct LayerLight {
        std::vector<vec4> nodes;
        std::vector<vec4> receivers;
        std::vector<vec4> probeRows;
        std::vector<bool> isLit; ///< By probe. One is multiplied only once a prop comes near it.
        TileList changed;        ///< Where the layer is not yet that of the bare scene.
    };

    void lightProbes(LayerLight& light, const kernels::Ambient& ambient) const;
    void startTile(std::uint32_t tile, const kernels::Ambient& ambient, TileRadiance& radiance) const;
    void shadeScene(std::uint32_t tile, TileLight light, std::span<const float> visibility, bool shadowed,
                    TileRadiance& radiance) const;
    void shadeProps(std::uint32_t tile, TileLight light, std::span<const vec4> probeRows, TileRadiance& radiance) const;

    const Scene& scene_;
    const Transfer& transfer_;
    CpuScreen& screen_;
    kernels::ProbeNet net_;
    kernels::PropSet set_;
    PropTracer tracer_;
    PropTiles tiles_;
    PropView view_;
    // A shadow is the product of what the scene and the props each let through.
    ViewShadows propsOnScene_, propsOnProps_, sceneOnProps_;
    Visibility pastPropsFromScene_, pastPropsFromProps_, pastSceneFromProps_;
    std::array<LayerLight, 2> layers_;
};

} // namespace matchlight
