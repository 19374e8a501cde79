#pragma once

#include "core/scene/camera.h"

namespace matchlight {

// Each moves a camera and keeps it upright. Angles are in degrees, to the right and down.

[[nodiscard]] Camera orbited(const Camera& camera, vec3 pivot, vec2 angles);
[[nodiscard]] Camera shifted(Camera camera, vec3 metres);
/// Sideways, so that the scene follows a pointer that moves right and down by these distances.
[[nodiscard]] Camera slid(const Camera& camera, vec2 metres);

/// Scales the camera's distance from a point, which keeps its place on screen.
[[nodiscard]] Camera zoomed(Camera camera, vec3 towards, float factor);

/// Sees the whole of the bounds along `forward`, in an image of this aspect ratio.
[[nodiscard]] Camera cameraFitting(const Bounds& bounds, vec3 forward, float fov, float aspect);

} // namespace matchlight
