#pragma once

#include "core/image/image.h"
#include "render/base/backend.h"
#include "render/shading/lamps.h"

#include <optional>
#include <span>
#include <string>

namespace matchlight {

/// Light adds up, so a frame is kept as two layers, and only one that changes is computed again.
enum class Layer : std::uint8_t {
    Rest,
    Edited, ///< It is tinted as the two are added.
};

/// The half of a back end that every lighting method shares: the view's shadows and shading, and the frame.
class Screen {
public:
    virtual ~Screen() = default;

    /// Replaces the layer with the direct light of at least one lamp, the backdrop, and the receivers' light.
    virtual void paint(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                       std::span<const vec4> receivers) = 0;
    /// Adds the layers, tone maps them, and waits for the result.
    virtual void compose(vec3 editedStrength, float exposureGain) = 0;

    // See Relighter.
    [[nodiscard]] virtual Image radiance() const = 0;
    [[nodiscard]] virtual DisplayImage displayed() const = 0;
    [[nodiscard]] virtual std::optional<unsigned> sharedTexture() const = 0;
    [[nodiscard]] virtual Backend backend() const = 0;
    [[nodiscard]] virtual std::string device() const = 0;
};

} // namespace matchlight
