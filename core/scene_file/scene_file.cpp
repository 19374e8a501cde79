#include "core/scene_file/scene_file.h"

#include "core/scene_file/scene_source.h"

namespace matchlight {

Scene loadScene(const std::filesystem::path& path, const Progress& progress) {
    return loadSceneSource(path, progress).compose();
}

} // namespace matchlight
