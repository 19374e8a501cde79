#pragma once

#include "app/tools/handle.h"
#include "app/tools/viewpoint.h"
#include "core/rig/rig.h"

#include <functional>
#include <string>

namespace matchlight {

/// What one press of the pointer does to one light. It depends only on where the pointer is now, not on its path.
struct Drag {
    std::string gesture; ///< Its name in the undo history and the log.
    LightId light{};
    /// Empty where the pointer's position means nothing, such as over the sky.
    std::function<std::optional<Light>(vec2 pointer)> follow;
};

/// Drags one of a gizmo's handles, which was gripped at `start`.
[[nodiscard]] Drag dragHandle(Handle handle, const Light& light, const Viewpoint& view, vec2 start);

/// Puts the light a little in front of the surface under the pointer.
[[nodiscard]] Drag dragPlacement(const Light& light, const Viewpoint& view);

/// Moves the light to where it glints on the surface under the pointer.
[[nodiscard]] Drag dragHighlight(const Light& light, const Viewpoint& view);

// These two act on whichever light casts the pool or the shadow at `start`, the preferred one if it does.
// They are empty if none does.

[[nodiscard]] std::optional<Drag> dragPool(const Rig& rig, std::optional<LightId> preferred, const Viewpoint& view,
                                           vec2 start);
[[nodiscard]] std::optional<Drag> dragShadow(const Rig& rig, std::optional<LightId> preferred, const Viewpoint& view,
                                             vec2 start);

/// How far a drag can carry a thing. Near the horizon a pixel is miles, and what was sent there would be lost.
[[nodiscard]] inline float dragReach(const Viewpoint& view) {
    return 8.0f * view.site().scale;
}

/// Where a ray meets a plane, unless that is behind it or farther than `reach` from the plane's point.
[[nodiscard]] std::optional<vec3> meetPlane(const Ray& ray, vec3 point, vec3 normal, float reach);

/// How far along a line the pointer is.
[[nodiscard]] std::optional<float> alongLine(const Viewpoint& view, vec3 origin, vec3 direction, vec2 pointer);

/// The light after a step of some pixels across the view, right and down, and away from the eye.
[[nodiscard]] Light nudged(Light light, Handle bodyOrTarget, const Viewpoint& view, vec3 pixels);

} // namespace matchlight
