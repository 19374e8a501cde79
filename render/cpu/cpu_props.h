#pragma once

#include "render/cpu/cpu_screen.h"
#include "render/cpu/probe_lighting.h"
#include "render/cpu/prop_view.h"
#include "render/cpu/surfel_lighting.h"
#include "render/cpu/transport.h"

namespace matchlight {

/// What a lamp's rays find, were there no props.
struct BareShadows {
    std::vector<float> patchLight;
    Visibility visibility;
};

/// Shades a screen's layers with the props in them. When they move, it shades again only the tiles that they change.
class CpuProps {
public:
    /// The references are kept.
    CpuProps(const Scene& scene, const Transfer& transfer, CpuScreen& screen);

    void pose(const Poses& poses);

    /// Keeps what the transport has just carried for a layer, all of which the next `relight` then shades.
    void keepLight(Layer layer, const Transport& transport);
    void relight(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                 const std::function<const BareShadows&(const kernels::Lamp&)>& shadowsOf);

private:
    struct LayerLight {
        std::vector<vec4> cells;
        std::vector<vec4> receivers;
        TileList changed; ///< Where the layer is not yet that of the bare scene.
    };

    void startTile(std::uint32_t tile, const kernels::Ambient& ambient, TileRadiance& radiance) const;
    void shadeScene(std::uint32_t tile, TileLight light, std::span<const float> visibility, bool shadowed,
                    TileRadiance& radiance) const;
    void shadeProps(std::uint32_t tile, TileLight light, const kernels::PropLight& indirect,
                    TileRadiance& radiance) const;

    const Scene& scene_;
    CpuScreen& screen_;
    kernels::ProbeNet net_;
    kernels::PropSet set_;
    PropTiles tiles_;
    PropTracer tracer_;
    PropView view_;
    ProbeLighting probes_;
    SurfelLighting surfels_;
    std::vector<std::uint32_t> blended_; ///< The probes that any sample or surfel needs.
    // A shadow is the product of what the scene and the props each let through.
    ViewShadows propsOnScene_, propsOnProps_, sceneOnProps_;
    Visibility pastPropsFromScene_, pastPropsFromProps_, pastSceneFromProps_;
    std::array<LayerLight, 2> layers_;
};

} // namespace matchlight
