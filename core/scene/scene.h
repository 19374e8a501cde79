#pragma once

#include "core/scene/camera.h"
#include "core/scene/material.h"
#include "core/scene/mesh.h"

#include <memory>
#include <vector>

namespace matchlight {

/// All that a transfer depends on. Copies are cheap, since the mesh and the textures are shared.
struct Scene {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Material> materials;
    Camera camera;
};

} // namespace matchlight
