#pragma once

#include "core/scene/scene.h"

#include <string_view>

namespace matchlight {

/// The scene with its props made part of the mesh, where the poses put them. The result has no props.
[[nodiscard]] Scene withPropsMerged(const Scene& scene, const Poses& poses);

/// Throws an Error if a pose is for a prop that the scene lacks. `source` names the rig in it.
void checkPoses(const Scene& scene, const Poses& poses, std::string_view source);

} // namespace matchlight
