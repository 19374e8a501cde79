#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

#include <filesystem>

namespace matchlight {

/// Opens a scene file, or a bare model with its own or a fitted camera.
[[nodiscard]] Scene loadScene(const std::filesystem::path& path, const Progress& progress = {});

} // namespace matchlight
