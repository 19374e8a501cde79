#pragma once

#include "core/base/progress.h"
#include "core/scene/import/model_files.h"
#include "core/scene/material.h"

#include <span>

struct aiScene;

namespace matchlight {

/// Converts the materials with these indices, and decodes their textures.
[[nodiscard]] std::vector<Material> importMaterials(const aiScene& scene, std::span<const unsigned> indices,
                                                    ModelFiles& files, const Progress& progress);

} // namespace matchlight
