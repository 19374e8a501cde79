#pragma once

#include "app/cli/command.h"
#include "core/base/progress.h"
#include "core/rig/rig.h"
#include "render/frame/relighter.h"
#include "render/gl/platform.h"

namespace matchlight {

struct Shot {
    Rig rig;
    std::shared_ptr<const Stage> stage;
};

/// What the rendering commands have in common.
struct ShotOptions {
    std::filesystem::path scene;
    std::filesystem::path rig;
    ImageSize size{640, 480};
    Quality quality = Quality::Standard;
    Backend backend = Backend::Auto;

    void declareScene(Command& command);
    /// The scene's options too.
    void declareShot(Command& command);

    /// Throws an Error if the rig does not fit the scene.
    [[nodiscard]] Shot load(const Progress& progress) const;
    /// Null where the CPU was asked for.
    [[nodiscard]] std::unique_ptr<OpenGlPlatform> startOpenGl() const;
};

/// Refuses a name that no image can be saved under, so that no long render is lost to it.
void checkImageName(const std::filesystem::path& path);

/// As radiance or as displayed, by the file's extension.
void saveFrame(const std::filesystem::path& path, const Image& radiance, float exposure = 0.0f);

} // namespace matchlight
