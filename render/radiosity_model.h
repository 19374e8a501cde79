#pragma once

#include "core/rig/pose.h"
#include "render/radiosity/radiosity.h"
#include "render/radiosity/reconstruction.h"

namespace matchlight {

class BackendChoice;

/// A scene made ready for radiosity, with its props fixed where a rig puts them. Any thread may use it.
struct RadiosityModel {
    Poses poses;
    std::shared_ptr<const Stage> stage; ///< The props are part of its mesh.
    std::shared_ptr<const Elements> elements;
    Reconstruction reconstruction;

    RadiosityModel(const std::shared_ptr<const Stage>& withLooseProps, Poses propPoses, Quality quality,
                   const Progress& progress = {});

    /// With no light yet.
    [[nodiscard]] std::unique_ptr<Radiosity> makeSolver(BackendChoice backend, const Progress& progress = {}) const;

    /// One look at a surface, as if it were matte, for a view that moves too fast to be sampled as a Screen's is.
    /// `light` is from Reconstruction::smoothed, and `u` picks the point of a lamp at which shadow rays aim.
    [[nodiscard]] vec3 radianceAt(const Hit& hit, vec3 direction, std::span<const LitLamp> lamps,
                                  std::span<const vec4> light, vec2 u) const;
};

} // namespace matchlight
