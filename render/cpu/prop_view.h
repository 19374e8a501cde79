#pragma once

#include "render/cpu/prop_tracer.h"
#include "render/probes/probe_net.h"
#include "render/props/prop_tiles.h"
#include "render/view/view.h"

namespace matchlight {

/// What the camera sees of the props, and what they do to the scene's samples.
class PropView {
public:
    /// How much of a scene's sample shows, and how much of its indirect light reaches it.
    struct Dimming {
        float shown = 1.0f;
        float openness = 1.0f;
    };

    /// Each part is empty in a tile that has no need of it.
    struct TileParts {
        std::vector<kernels::PropLighting> lighting; ///< By sample of the props.
        std::vector<kernels::Cover> covers;          ///< In rows of tileSide.
        std::vector<Dimming> dimming;                ///< By sample of the scene.
        std::vector<uvec4> probes;                   ///< Those that its samples blend.
    };

    /// The references are kept.
    PropView(const View& scene, const kernels::PropSet& set, const PropTracer& tracer, const PropTiles& tiles,
             const kernels::ProbeNet& net);

    /// After the props have been posed.
    void resample();

    /// It has the tiles of the scene's view, most of them empty, and no taps.
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const TileParts& partsOf(std::size_t tile) const { return parts_[tile]; }

private:
    struct Sighted;

    [[nodiscard]] std::vector<Sighted> lookThrough(std::uint32_t tile) const;
    void sampleTile(std::uint32_t tile);
    void addSample(std::uint32_t tile, ivec2 pixel, const kernels::PropSurface& surface, float share,
                   const PropList& near);
    void dimTile(std::uint32_t tile);

    const View& scene_;
    const kernels::PropSet& set_;
    const PropTracer& tracer_;
    const PropTiles& tiles_;
    const kernels::ProbeNet& net_;
    View view_;
    std::vector<TileParts> parts_;
};

} // namespace matchlight
