#include "app/cli/accuracy_command.h"

#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "core/json/json.h"
#include "render/open_relighter.h"
#include "render/path/deviation.h"
#include "render/path/path_tracer.h"
#include "render/path/prop_pixels.h"
#include "render/rays/stage.h"

#include <algorithm>

namespace matchlight {
namespace {

struct AccuracyOptions : ShotOptions {
    std::optional<std::filesystem::path> out;
    int samples = 2048;
    int block = 4;
    bool props = false;
    bool json = false;
};

void runAccuracy(const AccuracyOptions& options) {
    if (options.out) {
        checkImageName(*options.out);
    }
    if (options.size.width % options.block != 0 || options.size.height % options.block != 0) {
        throw UsageError("--size: both sides must be multiples of --block, which is {}", options.block);
    }
    TerminalProgress progress;
    const Shot shot = options.load(progress);
    const auto openGl = options.startOpenGl();
    const auto relighter = openRelighter(shot.stage, options.size, options.backend, options.quality, progress);
    relighter->render(shot.rig, {});
    const Image whole = averageBlocks(relighter->radiance(), options.block);
    const auto mask =
        options.props ? std::optional(PropPixels(shot.stage->scene(), shot.rig.poses, whole.size)) : std::nullopt;
    const auto compared = [&](const Image& all) { return mask ? mask->within(all) : all; };
    const Image image = compared(whole);
    if (image.pixels.empty()) {
        throw Error("{}: no prop fills a whole block of the image", options.scene.string());
    }
    const auto traced = [&](std::uint32_t seed) {
        return compared(tracePaths(*shot.stage, shot.rig, whole.size, options.samples / 2, progress, seed,
                                   [&](ivec2 pixel) { return !mask || mask->contains(pixel); }));
    };

    // Two independent halves show how much of the difference is the path tracer's own noise.
    const Image first = traced(0);
    const Image second = traced(1);
    Image reference(image.size);
    std::ranges::transform(first.pixels, second.pixels, reference.pixels.begin(),
                           [](vec3 a, vec3 b) { return 0.5f * (a + b); });
    const Deviation deviation = deviationOf(image, reference);
    const float noise = deviationOf(first, reference).error;
    if (options.out) {
        saveFrame(*options.out, mask ? mask->spread(deviation.map) : deviation.map);
    }
    progress.finish();

    if (options.json) {
        fmt::print("{}", formatJson(Json::Object{{"error", deviation.error},
                                                 {"bias", deviation.bias},
                                                 {"reference_noise", noise},
                                                 {"samples", options.samples},
                                                 {"renderer_version", rendererVersion}}));
    } else {
        fmt::print("Error {:.2f}%, bias {:+.2f}%; the path tracer's own noise is {:.2f}%\n", 100.0f * deviation.error,
                   100.0f * deviation.bias, 100.0f * noise);
    }
}

} // namespace

void addAccuracyCommand(Command& program) {
    Command command = program.subcommand("accuracy", "Measure a scene's error against the path tracer");
    auto& options = command.keep<AccuracyOptions>();
    options.declareShot(command);
    command.option("--out FILE", options.out, "Saves the difference: red where too bright, blue where too dark");
    command.option("--samples N", options.samples, "Paths for each block (default 2048)").within(2, 1 << 24);
    command.option("--block N", options.block, "Compares means of N x N pixels (default 4)").within(1, 64);
    command.flag("--props", options.props, "Compares only the blocks that props fill");
    command.flag("--json", options.json, "Prints the figures as JSON");
    command.onRun([&options] { runAccuracy(options); });
}

} // namespace matchlight
