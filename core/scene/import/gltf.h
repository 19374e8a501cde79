#pragma once

#include "core/scene/import/model_files.h"
#include "core/scene/model.h"

#include <glm/mat4x4.hpp>

#include <span>

// What is read from glTF's own JSON, since Assimp loses it or its versions disagree.

namespace matchlight {

/// Of the tree of nodes, if that could pass the limit; or else zero.
[[nodiscard]] std::size_t gltfNodeDepth(std::string_view bytes, const std::filesystem::path& path);

/// Cameras, and lights, even those that two nodes share.
void importGltfFixtures(const ModelFiles& files, const glm::dmat4& worldFromRoot, Model& model);

/// KHR_materials_emissive_strength, without which no material glows brighter than white. Other formats are left alone.
void applyGltfGlowStrengths(const ModelFiles& files, std::span<Material> materials);

} // namespace matchlight
