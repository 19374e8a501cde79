#pragma once

#include "app/tools/site.h"
#include "core/rig/restrictions.h"
#include "core/rig/rig.h"

namespace matchlight {

[[nodiscard]] inline bool hasPosition(const Light& light) {
    return light.type != LightType::Sun && light.type != LightType::Sky;
}

[[nodiscard]] inline bool hasTarget(const Light& light) {
    return light.type == LightType::Spot || light.type == LightType::Area;
}

/// Where the light's marker stands. A sun's lies on a sphere round the site's focus.
[[nodiscard]] vec3 markerPosition(const Light& light, const SceneSite& site);
[[nodiscard]] float sunMarkerRadius(const SceneSite& site);

/// The intensity at which a light of this type and size lights the site moderately.
[[nodiscard]] float moderateIntensity(const Light& light, const SceneSite& site);

/// An unnamed light in plain view of the camera, aimed at its subject, and clear of the rig's other lights.
[[nodiscard]] Light freshLight(LightType type, const SceneSite& site, const Rig& rig);

/// The same light as another type, about as bright as before.
[[nodiscard]] Light withType(Light light, LightType type, const SceneSite& site);

/// The same spot opened to another outer angle, and as soft as before.
[[nodiscard]] Light withCone(Light spot, float outerAngle);

/// `wanted`, but with `current`'s value for whatever is locked.
[[nodiscard]] Light withinRestrictions(Light wanted, const Light& current, const Restrictions& restrictions);

} // namespace matchlight
