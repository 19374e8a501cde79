#include "app/workstation/project.h"

#include "app/tools/site.h"
#include "render/rays/stage.h"

#include <algorithm>

namespace matchlight {
namespace {

/// A prop is in metres and upright whatever the model is, so only the point on which it stands follows the model.
Pose carriedPose(Pose pose, const Model& prop, const SceneDescription& from, const SceneDescription& to) {
    const vec3 foot = pose.placed(footOf(prop.mesh->bounds));
    Model marker{.lights = {Light{.position = foot}}};
    carryCamerasAndLights(marker, from, to);
    pose.position += marker.lights.front().position - foot;
    return pose;
}

bool hasProp(const SceneDescription& description, const std::string& name) {
    return std::ranges::count(description.props, name, &PropDescription::name) > 0;
}

} // namespace

Project::Project(OpenedProject opened)
    : built(std::move(opened.built)), files(std::move(opened.files)), source_(std::move(opened.source)),
      document_(std::move(opened.rig)) {
    saved = contents();
}

std::string Project::name() const {
    return bareNameOf(files.scene.empty() ? source_.description.model : files.scene);
}

void Project::describe(SceneDescription description) {
    // A removed prop stays on show until the scene is rebuilt, and a file that adjusts its materials would be refused.
    for (const Prop& prop : built.stage->scene().props) {
        for (const Material& material : prop.materials) {
            if (!hasProp(description, prop.name)) {
                description.materials.erase(material.name);
            }
        }
    }
    const SceneDescription& before = source_.description;
    if (description == before) {
        return;
    }
    document_.beginGesture("scene");
    if (description.units != before.units || description.upAxis != before.upAxis) {
        followModel(description);
    }
    SceneSource source = source_;
    source.description = std::move(description);
    replaceSource(std::move(source));
    document_.endGesture();
}

void Project::followModel(SceneDescription& description) {
    const SceneDescription& before = source_.description;
    Model carried{.cameras = {{"", description.camera.value_or(Camera())}}, .lights = document_.rig().lights};
    carryCamerasAndLights(carried, before, description);
    if (description.camera) {
        description.camera = carried.cameras.front().camera;
    }
    for (const Light& light : carried.lights) {
        document_.changeLight(light);
    }
    for (std::size_t index = 0; index < description.props.size(); ++index) {
        PropDescription& prop = description.props[index];
        const Model& model = source_.propModels.at(index);
        prop.pose = carriedPose(prop.pose, model, before, description);
        if (const Poses& poses = document_.rig().poses; poses.contains(prop.name)) {
            document_.poseProp(prop.name, carriedPose(poses.at(prop.name), model, before, description));
        }
    }
}

void Project::replaceSource(SceneSource source) {
    document_.attach([this, other = std::make_shared<SceneSource>(std::move(source))] {
        std::swap(source_, *other);
        onSourceChanged();
    });
}

void Project::addProp(const std::filesystem::path& file, Model model, vec3 foot) {
    SceneSource source = source_;
    source.description.addProp({bareNameOf(file), absolute(file), {foot - footOf(model.mesh->bounds)}});
    source.propModels.push_back(std::move(model));
    document_.beginGesture("add prop");
    replaceSource(std::move(source));
    document_.endGesture();
}

void Project::removeProp(std::size_t index) {
    SceneSource source = source_;
    const std::string name = source.description.props.at(index).name;
    for (const Material& material : source.propModels.at(index).materials) {
        source.description.materials.erase(name + "/" + material.name);
    }
    source.description.props.erase(source.description.props.begin() + std::ptrdiff_t(index));
    source.propModels.erase(source.propModels.begin() + std::ptrdiff_t(index));
    document_.beginGesture("remove prop");
    document_.poseProp(name, std::nullopt);
    replaceSource(std::move(source));
    document_.endGesture();
}

ProjectContents Project::contents() const {
    // A rig from another scene may pose props that this one lacks, which commands and studies would refuse.
    Poses poses = document_.rig().poses;
    std::erase_if(poses, [&](const auto& pose) { return !hasProp(source_.description, pose.first); });
    return {source_.description, {.lights = document_.rig().lights, .poses = std::move(poses)}};
}

void Project::replaceRig(const Rig& rig) {
    document_.beginGesture("load");
    while (!document_.rig().lights.empty()) {
        document_.removeLight(document_.rig().lights.back().id);
    }
    for (const Light& light : rig.lights) {
        document_.addLight(light);
    }
    for (const auto& [name, pose] : Poses(document_.rig().poses)) {
        document_.poseProp(name, std::nullopt);
    }
    for (const auto& [name, pose] : rig.poses) {
        document_.poseProp(name, pose);
    }
    document_.endGesture();
}

} // namespace matchlight
