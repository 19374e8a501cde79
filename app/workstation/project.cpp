#include "app/workstation/project.h"

namespace matchlight {

Project::Project(OpenedProject opened)
    : built(std::move(opened.built)), files(std::move(opened.files)), source_(std::move(opened.source)),
      document_(std::move(opened.rig)) {
    saved = contents();
}

std::string Project::name() const {
    return bareNameOf(files.scene.empty() ? source_.description.model : files.scene);
}

void Project::describe(SceneDescription description) {
    const SceneDescription& before = source_.description;
    if (description == before) {
        return;
    }
    document_.beginGesture("scene");
    if (description.units != before.units || description.upAxis != before.upAxis) {
        Model carried{.cameras = {{"", description.camera.value_or(Camera())}}, .lights = document_.rig().lights};
        carryCamerasAndLights(carried, before, description);
        if (description.camera) {
            description.camera = carried.cameras.front().camera;
        }
        for (const Light& light : carried.lights) {
            document_.changeLight(light);
        }
    }
    const auto other = std::make_shared<SceneSource>(source_);
    other->description = std::move(description);
    document_.attach([this, other] {
        std::swap(source_, *other);
        onSourceChanged();
    });
    document_.endGesture();
}

void Project::replaceLights(const std::vector<Light>& lights) {
    document_.beginGesture("load");
    while (!document_.rig().lights.empty()) {
        document_.removeLight(document_.rig().lights.back().id);
    }
    for (const Light& light : lights) {
        document_.addLight(light);
    }
    document_.endGesture();
}

} // namespace matchlight
