#pragma once

#include "core/base/progress.h"
#include "core/rig/light.h"
#include "core/scene/scene.h"

#include <filesystem>
#include <string>
#include <vector>

namespace matchlight {

struct NamedCamera {
    std::string name;
    Camera camera;
};

/// What a model file holds. Copies are cheap.
struct Model {
    std::shared_ptr<const Mesh> mesh;
    std::vector<Material> materials; ///< Their names are distinct, and none is empty.
    std::vector<NamedCamera> cameras;
    std::vector<Light> lights;                ///< With ids from 1.
    std::vector<std::filesystem::path> files; ///< Every file that was read, the model itself first.
    std::vector<std::string> faults; ///< A message for each missing file or material, and each misread MTL line.
    glm::dvec3 origin{0.0};          ///< In the file's coordinates. Zero unless the model lay far away.
};

/// Reads any format that Assimp does. Each fault is also a warning. A model far from its origin is given a nearer one.
[[nodiscard]] Model loadModel(const std::filesystem::path& path, const Progress& progress = {});

/// Such as "*.obj", for a file dialog.
[[nodiscard]] std::vector<std::string> modelFilePatterns();

} // namespace matchlight
