#pragma once

#include "core/scene/scene.h"

#include <string_view>

namespace matchlight {

/// The scene with its props made part of the mesh, where the poses put them. The result has no props.
[[nodiscard]] Scene withPropsMerged(const Scene& scene, const Poses& poses);

/// A prop alone, in its model's space.
[[nodiscard]] inline Scene sceneOf(const Prop& prop) {
    return {prop.mesh, prop.materials};
}

/// In the scene or on a prop.
[[nodiscard]] bool anythingGlows(const Scene& scene);

/// Where the scene puts each of its props.
[[nodiscard]] Poses homesOf(const Scene& scene);

/// A pose for every prop: the rig's if it has one, or else its home. Throws an Error, in which `source` names the rig,
/// if a pose is for a prop that the scene lacks.
Poses completePoses(const Poses& poses, Poses homes, std::string_view source);

} // namespace matchlight
