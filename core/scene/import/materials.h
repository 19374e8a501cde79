#pragma once

#include "core/base/progress.h"
#include "core/scene/import/model_files.h"
#include "core/scene/material.h"

#include <span>

struct aiScene;

namespace matchlight {

struct MaterialUse {
    unsigned index;      ///< Among the scene's.
    bool tinted = false; ///< By vertex colours.
};

/// Converts these materials, and decodes their textures.
[[nodiscard]] std::vector<Material> importMaterials(const aiScene& scene, std::span<const MaterialUse> uses,
                                                    ModelFiles& files, const Progress& progress);

} // namespace matchlight
