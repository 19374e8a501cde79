#pragma once

#include "render/radiosity/elements.h"
#include "render/radiosity/shooter.h"

#include <optional>

namespace matchlight {

/// Direct light as it lands on the elements, as mean incident radiance.
struct FirstLight {
    std::vector<vec3> fromLamps;
    std::vector<vec3> fromSkyAndGlow;
    std::vector<kernels::PatchPoint> spots; ///< Each element's, in proportion to its light.
    double escapedGlow = 0.0;               ///< Flux.
};

/// No rig changes the glow, or what a point sees of the sky, so each is measured once.
class FirstLighting {
public:
    /// The references are kept.
    FirstLighting(const Elements& elements, Shooter& shooter) : elements_(elements), shooter_(shooter) {}

    /// It may move the shooter's spots.
    [[nodiscard]] FirstLight under(const Lighting& lighting, const Progress& progress);

private:
    [[nodiscard]] FirstLight shootGlow(const Progress& progress);

    const Elements& elements_;
    Shooter& shooter_;
    std::optional<FirstLight> glow_;
    std::vector<vec4> openSky_; ///< A white sky's light on each point.
};

} // namespace matchlight
