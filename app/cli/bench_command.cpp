#include "app/cli/bench_command.h"

#include "app/cli/backend_option.h"
#include "app/cli/bench_figures.h"
#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "core/json/json.h"
#include "render/backend_choice.h"
#include "render/bake/cache.h"
#include "render/open_relighter.h"
#include "render/rays/stage.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr int benchFrames = 200;
constexpr float benchRadius = 0.3f;

struct BenchOptions : ShotOptions {
    std::optional<std::filesystem::path> out;
    bool json = false;
    bool cached = false;
};

struct FrameTimes {
    float median;
    float p99;

    [[nodiscard]] Json json() const { return Json::Object{{"p50", median}, {"p99", p99}}; }
};

/// Times frames of the rig as changed by an angle that goes once round. The last is unchanged.
FrameTimes timeFrames(Relighter& relighter, const Rig& rig, const std::function<void(Rig&, float angle)>& change,
                      const Progress& progress) {
    std::vector<float> times;
    for (int frame = 1; frame <= benchFrames; ++frame) {
        progress.report("Timing frames", float(frame) / benchFrames);
        Rig changed = rig;
        change(changed, 2.0f * kernels::pi * float(frame % benchFrames) / benchFrames);
        times.push_back(float(1000.0 * secondsTaken([&] { relighter.render(changed, {}); })));
    }
    std::ranges::sort(times);
    return {times[benchFrames / 2], times[benchFrames * 99 / 100 - 1]};
}

vec3 roundCircle(float angle) {
    return benchRadius * vec3(std::cos(angle) - 1.0f, 0.0f, std::sin(angle));
}

void moveRoundCircle(Rig& rig, float angle) {
    Light& light = rig.lights.front();
    const vec3 offset = roundCircle(angle);
    light.position += offset;
    light.direction += offset * length(light.direction); // A sun has no position, so it turns.
}

void recolor(Rig& rig, float angle) {
    rig.lights.front().color *= 1.0f - 0.25f * (1.0f - std::cos(angle)) * vec3(0.2f, 0.6f, 1.0f);
}

void runBench(const BenchOptions& options) {
    if (options.out) {
        checkImageName(*options.out);
    }
    TerminalProgress progress;
    const Shot shot = options.load(progress);
    const Rig& rig = shot.rig;
    if (rig.lights.empty()) {
        throw Error("{}: lights: there is no light to move", options.rig.string());
    }
    const auto openGl = options.startOpenGl();
    std::ignore = BackendChoice(options.backend); // So that a missing GPU is reported before the bake.
    std::shared_ptr<const Transfer> transfer;
    const auto bakeSeconds = float(secondsTaken([&] {
        transfer = (options.cached ? obtainTransfer : bakeAndCacheTransfer)(*shot.stage, options.size, options.quality,
                                                                            progress);
    }));
    const auto relighter = makeRelighter(shot.stage, transfer, options.size, options.backend, progress);
    const auto firstMs = float(1000.0 * secondsTaken([&] { relighter->render(rig, {}); }));
    const FrameTimes recoloring = timeFrames(*relighter, rig, recolor, progress);
    std::optional<FrameTimes> dragging;
    if (!shot.stage->scene().props.empty()) {
        const auto drag = [&prop = shot.stage->scene().props.front()](Rig& changed, float angle) {
            const Pose pose = prop.poseIn(changed.poses);
            changed.poses[prop.name] = {pose.position + roundCircle(angle), pose.turn + glm::degrees(angle)};
        };
        dragging = timeFrames(*relighter, rig, drag, progress);
    }
    const FrameTimes moving = timeFrames(*relighter, rig, moveRoundCircle, progress);
    const float peak = peakMegabytes();
    if (options.out) {
        saveFrame(*options.out, relighter->radiance());
    }
    progress.finish();

    if (options.json) {
        fmt::print("{}", formatJson(Json::Object{{"backend", backendNames[std::size_t(relighter->backend())]},
                                                 {"device", relighter->device()},
                                                 {"bake_s", options.cached ? Json() : Json(bakeSeconds)},
                                                 {"first_frame_ms", firstMs},
                                                 {"move_ms", moving.json()},
                                                 {"recolor_ms", recoloring.json()},
                                                 {"prop_ms", dragging ? dragging->json() : Json()},
                                                 {"peak_mb", peak}}));
        return;
    }
    fmt::print("Device       {}\n{:<13}{:.1f} s\nFirst frame  {:.2f} ms\n", relighter->device(),
               options.cached ? "Open" : "Bake", bakeSeconds, firstMs);
    fmt::print("Move         {:.2f} ms median, {:.2f} ms p99\n", moving.median, moving.p99);
    fmt::print("Recolour     {:.2f} ms median, {:.2f} ms p99\n", recoloring.median, recoloring.p99);
    if (dragging) {
        fmt::print("Drag a prop  {:.2f} ms median, {:.2f} ms p99\n", dragging->median, dragging->p99);
    }
    fmt::print("Peak memory  {:.0f} MB\n", peak);
}

} // namespace

void addBenchCommand(Command& program) {
    Command command = program.subcommand("bench", "Time the bake, and frames in which the first light or prop moves");
    auto& options = command.keep<BenchOptions>();
    options.declareShot(command);
    command.option("--out FILE", options.out, "Saves the last frame");
    command.flag("--cached", options.cached, "Uses the cached transfer, and so does not time the bake");
    command.flag("--json", options.json, "Prints the figures as JSON");
    command.onRun([&options] { runBench(options); });
}

} // namespace matchlight
