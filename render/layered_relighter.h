#pragma once

#include "render/relighter.h"
#include "render/shading/lamps.h"

#include <optional>
#include <span>
#include <vector>

namespace matchlight {

/// What the back ends share: deciding how little of a frame to compute. Light adds up, so a frame is kept as two
/// layers. Moving a light recomputes only its own, and recolouring it recomputes neither.
class LayeredRelighter : public Relighter {
public:
    void render(const Rig& rig, const Viewing& viewing) final;

protected:
    enum class Layer : std::uint8_t {
        Rest,   ///< Every other light, and the glowing materials.
        Edited, ///< The light that changed last, at unit colour.
    };

    /// Replaces the layer with the direct and indirect light of at least one lamp and the ambient.
    virtual void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) = 0;
    /// Adds the layers, tone maps them, and waits for the result.
    virtual void compose(float exposureGain) = 0;

    [[nodiscard]] vec3 editedStrength() const { return editedStrength_; }

private:
    struct Content {
        std::vector<Light> lights;
        float directGain;
        float indirectGain;

        bool operator==(const Content&) const = default;
    };

    void update(Layer layer, Content content);

    std::vector<Light> previousLights_;
    std::size_t editedIndex_ = 0;
    vec3 editedStrength_{0.0f};
    std::array<std::optional<Content>, 2> contents_;
};

} // namespace matchlight
