#pragma once

#include "core/scene/import/model_files.h"
#include "core/scene/model.h"

#include <glm/mat4x4.hpp>

struct aiScene;

namespace matchlight {

/// Adds the file's cameras and lights to a model that has its mesh.
void importFixtures(const aiScene& scene, const ModelFiles& files, const glm::dmat4& worldFromRoot, Model& model);

// Each takes a fixture in its node's space, and leaves out one that has no direction or no finite place.
void addFixture(Model& model, NamedCamera named, const glm::dmat4& worldFromNode);
void addFixture(Model& model, Light light, const glm::dmat4& worldFromNode);

} // namespace matchlight
