#pragma once

#include "core/rig/pose.h"
#include "core/scene/camera.h"
#include "core/scene/material.h"
#include "core/scene/mesh.h"

#include <memory>
#include <vector>

namespace matchlight {

struct Terrain;

/// A model that moves about the scene with no new bake.
struct Prop {
    std::string name;                 ///< No other prop of its scene has it.
    std::shared_ptr<const Mesh> mesh; ///< About its own origin.
    std::vector<Material> materials;
    Pose home; ///< Where the scene puts it.

    [[nodiscard]] Pose poseIn(const Poses& poses) const { return poses.contains(name) ? poses.at(name) : home; }
};

/// All that a transfer depends on. Copies are cheap, since the mesh and the textures are shared.
struct Scene {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Material> materials;
    Camera camera;
    std::vector<Prop> props;                ///< Not in `mesh`. See withPropsMerged.
    std::shared_ptr<const Terrain> terrain; ///< Null unless the scene stands on a height grid.
};

} // namespace matchlight
