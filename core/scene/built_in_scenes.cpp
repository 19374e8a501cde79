#include "core/scene/built_in_scenes.h"

#include "core/base/resources.h"

#include <string>

namespace matchlight {

std::filesystem::path BuiltInScene::folder() const {
    return resourceFolder() / "scenes" / name;
}

std::filesystem::path BuiltInScene::sceneFile() const {
    return folder() / (std::string(name) + ".scene.json");
}

std::filesystem::path BuiltInScene::rigFile(std::string_view rig) const {
    return folder() / (std::string(rig) + ".rig.json");
}

} // namespace matchlight
