#pragma once

#include "core/rig/rig.h"
#include "core/scene_file/scene_source.h"

namespace matchlight {

class Stage;

/// Where a project is saved. An empty path has yet to be chosen.
struct ProjectFiles {
    std::filesystem::path scene;
    std::filesystem::path rig;
};

/// A scene made ready to show. Making one is slow, so it belongs on a worker.
struct BuiltScene {
    std::shared_ptr<const Stage> stage;
    Model placed; ///< With the materials as the model has them, before any override.

    explicit BuiltScene(const SceneSource& source);
};

struct OpenedProject {
    SceneSource source;
    BuiltScene built;
    Rig rig;
    ProjectFiles files;
};

/// Takes a model, a scene file, or a rig that lies beside its scene. Unless a rig is named, the lights come from
/// NAME.rig.json beside the scene, or else from the model. Built-in files never become the place to save to.
[[nodiscard]] OpenedProject openProject(std::filesystem::path file, std::filesystem::path rig,
                                        const Progress& progress);

/// "room" for room.scene.json, room.rig.json and room.obj.
[[nodiscard]] std::string bareNameOf(const std::filesystem::path& file);
[[nodiscard]] std::filesystem::path rigBeside(const std::filesystem::path& scene);
[[nodiscard]] bool isRigFile(const std::filesystem::path& file);
[[nodiscard]] bool isBuiltIn(const std::filesystem::path& file);

/// The name with its ending put right: "room" and "room.json" both give "room.scene.json".
[[nodiscard]] std::filesystem::path withEnding(const std::filesystem::path& file, std::string_view ending);

} // namespace matchlight
