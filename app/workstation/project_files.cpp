#include "app/workstation/project_files.h"

#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/rig/rig_file.h"
#include "render/rays/stage.h"
#include "study/protocol/authoring.h"

#include <utility>

namespace matchlight {
namespace {

bool hasEnding(const std::filesystem::path& file, std::string_view ending) {
    return lowerCase(file.filename().string()).ends_with(ending);
}

/// The scene of the rig's own name, or else the only one in its folder.
std::filesystem::path sceneBeside(const std::filesystem::path& rig) {
    std::vector<std::filesystem::path> scenes;
    for (const auto& entry : std::filesystem::directory_iterator(rig.parent_path())) {
        if (hasEnding(entry.path(), ".scene.json")) {
            if (bareNameOf(entry.path()) == bareNameOf(rig)) {
                return entry.path();
            }
            scenes.push_back(entry.path());
        }
    }
    if (scenes.size() != 1) {
        throw Error("{}: a rig holds only lights; open its scene first, and then load the rig", rig.string());
    }
    return scenes.front();
}

} // namespace

BuiltScene::BuiltScene(const SceneSource& source)
    : stage(std::make_shared<const Stage>(source.compose())), placed(source.placedModel()) {}

OpenedProject openProject(std::filesystem::path file, std::filesystem::path rig, const Progress& progress) {
    file = absolute(file);
    if (isRigFile(file)) {
        rig = std::exchange(file, sceneBeside(file));
    } else if (rig.empty() && exists(rigBeside(file))) {
        rig = rigBeside(file);
    }
    Rig lights = rig.empty() ? Rig() : loadRig(rig);
    SceneSource source = loadSceneSource(file, progress);
    progress.throwIfCancelled();
    BuiltScene built(source);
    if (rig.empty()) {
        lights.lights = built.placed.lights;
    }
    return {std::move(source),
            std::move(built),
            std::move(lights),
            {isSceneFile(file) && !isBuiltIn(file) ? file : "", rig.empty() || isBuiltIn(rig) ? "" : rig}};
}

std::string bareNameOf(const std::filesystem::path& file) {
    const bool twoEndings = hasEnding(file, ".scene.json") || isRigFile(file);
    return (twoEndings ? file.stem().stem() : file.stem()).string();
}

std::filesystem::path rigBeside(const std::filesystem::path& scene) {
    return scene.parent_path() / (bareNameOf(scene) + ".rig.json");
}

bool isRigFile(const std::filesystem::path& file) {
    return hasEnding(file, ".rig.json");
}

bool isBuiltIn(const std::filesystem::path& file) {
    return liesWithin(file, resourceFolder());
}

std::filesystem::path withEnding(const std::filesystem::path& file, std::string_view ending) {
    const std::string name = hasEnding(file, ".json") ? bareNameOf(file) : file.filename().string();
    return hasEnding(file, ending) ? file : file.parent_path() / (name + std::string(ending));
}

} // namespace matchlight
