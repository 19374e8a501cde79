#pragma once

#include "render/frame/relighter.h"
#include "render/frame/screen.h"

#include <optional>
#include <span>
#include <vector>

namespace matchlight {

/// What the back ends share: deciding how little of a frame to compute. The edited layer holds the light that changed
/// last, at unit colour, so moving it recomputes only that layer, and recolouring it recomputes neither.
class LayeredRelighter : public Relighter {
public:
    void render(const Rig& rig, const Viewing& viewing) final;

protected:
    /// Replaces the layer with the direct and indirect light of at least one lamp and the ambient.
    virtual void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) = 0;
    /// Returns whether the scene has any props.
    virtual bool poseProps(const Poses& poses) = 0;
    /// Brings a layer whose lights are unchanged up to date with the props' new poses.
    virtual void relightProps(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) = 0;
    /// See Screen::compose.
    virtual void compose(vec3 editedStrength, float exposureGain) = 0;

private:
    struct Content {
        std::vector<Light> lights;
        float directGain;
        float indirectGain;

        bool operator==(const Content&) const = default;
    };

    void update(Layer layer, Content content, bool propsMoved);

    std::vector<Light> previousLights_;
    std::optional<Poses> previousPoses_;
    std::size_t editedIndex_ = 0;
    std::array<std::optional<Content>, 2> contents_;
};

} // namespace matchlight
