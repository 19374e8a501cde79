#include "app/cli/shot_options.h"

#include "app/cli/backend_option.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "core/scene/props.h"
#include "core/scene_file/scene_source.h"
#include "render/rays/stage.h"
#include "render/shading/display.h"

namespace matchlight {

void ShotOptions::declareScene(Command& command) {
    static constexpr std::array<std::string_view, 4> qualityNames{"draft", "coarse", "standard", "fine"};
    command.option("SCENE", scene, "A scene file or a model").required();
    command.option("--size WxH", size, "The image's size in pixels (default 640x480)");
    command.choice("--quality", quality, qualityNames, "How much to bake; fine has a million gather samples");
}

void ShotOptions::declareShot(Command& command) {
    declareScene(command);
    command.option("--rig RIG", rig, "The lights").required();
    addBackendOption(command, backend);
}

Shot ShotOptions::load(const Progress& progress) const {
    const Rig loaded = rig.empty() ? Rig() : loadRig(rig);
    const SceneSource source = loadSceneSource(scene, progress);
    for (const Light& light : loaded.lights) {
        source.checkNearModel(light.position, fmt::format("{}: the light \"{}\"", rig.string(), light.name));
    }
    for (const auto& [name, pose] : loaded.poses) {
        source.checkNearModel(pose.position, fmt::format("{}: the prop \"{}\"", rig.string(), name));
    }
    Scene composed = source.compose();
    completePoses(loaded.poses, homesOf(composed), rig.string());
    return {loaded, std::make_shared<const Stage>(std::move(composed))};
}

std::unique_ptr<OpenGlPlatform> ShotOptions::startOpenGl() const {
    return backend == Backend::Cpu ? nullptr : std::make_unique<OpenGlPlatform>();
}

void checkImageName(const std::filesystem::path& path) {
    if (!holdsRadiance(path) && extensionOf(path) != ".png") {
        throw UsageError("{}: an image's name must end in .png, .exr or .pfm", path.string());
    }
}

void saveFrame(const std::filesystem::path& path, const Image& radiance, float exposure) {
    if (holdsRadiance(path)) {
        saveImage(path, radiance);
    } else {
        saveImage(path, toneMapped(radiance, exposure));
    }
}

} // namespace matchlight
