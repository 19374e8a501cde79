#pragma once

#include "render/radiosity/elements.h"
#include "render/transfer/receivers.h"

#include <span>

namespace matchlight {

/// Turns the elements' values into light that varies smoothly over the surfaces. An element is blended only with
/// neighbours that it can see, so no light passes through a wall. It never changes, so any thread may use it.
class Reconstruction {
public:
    Reconstruction(const Stage& stage, const Elements& elements, const Progress& progress);

    /// What the taps index. Pooling each element's light with its neighbours' takes out the rays' noise.
    [[nodiscard]] std::vector<vec4> smoothed(std::span<const vec3> light) const;
    /// For a point of the element, with its shading normal.
    [[nodiscard]] Receivers::Taps tapsAt(std::uint32_t element, vec3 position, vec3 normal) const {
        return receivers_.tapsAround(element, featuresOf(position, normal, 0.0f));
    }

private:
    Receivers receivers_; ///< One for each element, and a last one that stands in for neighbours out of sight.
    std::vector<std::array<float, Receivers::neighbourCount>> smoothing_;
};

/// The light at a point from its taps.
[[nodiscard]] vec3 blendedLight(const Receivers::Taps& taps, std::span<const vec4> smoothed);

} // namespace matchlight
