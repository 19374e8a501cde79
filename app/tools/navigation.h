#pragma once

#include "core/scene/camera.h"

#include <vector>

namespace matchlight {

// Each moves a camera and keeps it upright. Angles are in degrees, to the right and down.

[[nodiscard]] Camera orbited(const Camera& camera, vec3 pivot, vec2 angles);
[[nodiscard]] Camera shifted(Camera camera, vec3 metres);
/// Sideways, so that the scene follows a pointer that moves right and down by these distances.
[[nodiscard]] Camera slid(const Camera& camera, vec2 metres);

/// Scales the camera's distance from a point, which keeps its place on screen.
[[nodiscard]] Camera zoomed(Camera camera, vec3 towards, float factor);

[[nodiscard]] std::vector<vec3> cornersOf(const Bounds& bounds);

/// Sees all the points along `forward`, in an image of this aspect ratio.
[[nodiscard]] Camera cameraFitting(const std::vector<vec3>& points, vec3 forward, float fov, float aspect);

} // namespace matchlight
