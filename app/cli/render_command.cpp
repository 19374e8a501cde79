#include "app/cli/render_command.h"

#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "core/scene/props.h"
#include "render/open_relighter.h"
#include "render/path/path_tracer.h"
#include "render/radiosity_relighter.h"
#include "render/rays/stage.h"

#include <algorithm>
#include <array>

namespace matchlight {
namespace {

enum class RenderMethod : std::uint8_t { Transfer, Direct, Indirect, Radiosity, Path };
constexpr std::array<std::string_view, 5> renderMethodNames{"transfer", "direct", "indirect", "radiosity", "path"};

struct RenderOptions : ShotOptions {
    std::filesystem::path out;
    RenderMethod method = RenderMethod::Transfer;
    int samples = 256;
    float exposure = 0.0f;
};

/// The sky and glowing surfaces shine through the transfer. Other direct light is the same at any quality.
Quality qualityNeeded(const RenderOptions& options, const Scene& scene, const Rig& rig) {
    const bool lampsAlone = std::ranges::count(rig.lights, LightType::Sky, &Light::type) == 0 &&
                            !anythingGlows(scene) && scene.props.empty();
    return options.method == RenderMethod::Direct && lampsAlone ? Quality::Draft : options.quality;
}

Image renderImage(const RenderOptions& options, const Progress& progress) {
    auto [rig, stage] = options.load(progress);
    if (options.method == RenderMethod::Path) {
        return tracePaths(*stage, rig, options.size, options.samples, progress);
    }
    rig.method = options.method == RenderMethod::Direct ? LightingMethod::Direct : LightingMethod::Transfer;
    const auto openGl = options.startOpenGl();
    const auto relighter =
        options.method == RenderMethod::Radiosity
            ? makeRadiosityRelighter(stage, rig.poses, options.size, options.backend, options.quality, progress)
            : openRelighter(stage, options.size, options.backend, qualityNeeded(options, stage->scene(), rig),
                            progress);
    relighter->render(rig, {options.method == RenderMethod::Indirect ? Shown::IndirectOnly : Shown::AllLight});
    return relighter->radiance();
}

} // namespace

void addRenderCommand(Command& program) {
    Command command = program.subcommand("render", "Render a scene under a rig");
    auto& options = command.keep<RenderOptions>();
    options.declareShot(command);
    command.option("--out FILE", options.out, ".pfm or .exr for linear radiance, .png for the displayed image")
        .required();
    command.choice("--method", options.method, renderMethodNames,
                   "All the transfer's light, its direct or indirect part alone, radiosity, or the path tracer");
    command.option("--samples N", options.samples, "Paths for each pixel (default 256)").within(1, 1 << 24);
    command.option("--exposure STOPS", options.exposure, "Brightens a .png").within(-30, 30);
    command.onRun([&options] {
        checkImageName(options.out);
        const TerminalProgress progress;
        saveFrame(options.out, renderImage(options, progress), options.exposure);
    });
}

} // namespace matchlight
