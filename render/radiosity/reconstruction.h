#pragma once

#include "render/radiosity/elements.h"
#include "render/view/receivers.h"

#include <optional>
#include <span>

namespace matchlight {

/// Turns the elements' values into light that varies smoothly over the surfaces. An element is blended only with
/// neighbours that it can see, so no light passes through a wall. It never changes, so any thread may use it.
class Reconstruction {
public:
    /// The references are kept.
    Reconstruction(const Stage& stage, const Elements& elements, const Progress& progress);

    /// What the taps index. Pooling each element's light with its neighbours' takes out the rays' noise.
    [[nodiscard]] std::vector<vec4> smoothed(std::span<const vec3> light) const;
    /// For the point that was hit, with its shading normal.
    [[nodiscard]] Receivers::Taps tapsAt(const Hit& hit, vec3 position, vec3 faceNormal, vec3 normal) const;

private:
    void weighNeighbours(std::size_t self);
    void indexOpenElements(const Progress& progress);
    /// The nearest element that the point can see, if one is soon found.
    [[nodiscard]] std::optional<std::uint32_t> fosterHomeOf(vec3 position, vec3 faceNormal) const;

    const Stage& stage_;
    const Elements& elements_;
    Receivers receivers_; ///< One for each element, and a last one that stands in for neighbours out of sight.
    std::vector<Receivers::Neighbours> nearest_; ///< In sight or not.
    std::vector<std::uint32_t> elementOfLeaf_;   ///< For the receivers' finder.
    std::vector<std::array<float, Receivers::neighbourCount>> smoothing_;
    std::vector<std::uint8_t> lonely_; ///< It sees too few neighbours to blend.
};

/// The light at a point from its taps.
[[nodiscard]] vec3 blendedLight(const Receivers::Taps& taps, std::span<const vec4> smoothed);

} // namespace matchlight
