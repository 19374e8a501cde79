#pragma once

#include "core/base/progress.h"
#include "core/scene/import/materials.h"
#include "core/scene/mesh.h"

#include <glm/mat4x4.hpp>

namespace matchlight {

struct ImportedGeometry {
    Mesh mesh;
    std::vector<MaterialUse> materials; ///< Those that the mesh's indices refer to.
    glm::dmat4 worldFromRoot{1.0};      ///< Brings a far model to the origin.
};

/// Flattens the tree of nodes into one mesh.
[[nodiscard]] ImportedGeometry importGeometry(const aiScene& scene, const std::filesystem::path& path,
                                              const Progress& progress);

} // namespace matchlight
