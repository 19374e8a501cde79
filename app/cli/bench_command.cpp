#include "app/cli/bench_command.h"

#include "app/cli/backend_option.h"
#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "core/json/json.h"
#include "core/rig/rig_file.h"
#include "render/bake/bake.h"
#include "render/transfer/cache.h"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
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

double secondsTaken(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct FrameTimes {
    float median;
    float p99;

    [[nodiscard]] Json json() const { return Json::Object{{"p50", median}, {"p99", p99}}; }
};

/// Times frames of the rig with its first light changed by an angle that goes once round. The last is unchanged.
FrameTimes timeFrames(Relighter& relighter, const Rig& rig, const std::function<void(Light&, float angle)>& change,
                      const Progress& progress) {
    std::vector<float> times;
    for (int frame = 1; frame <= benchFrames; ++frame) {
        progress.report("Timing frames", float(frame) / benchFrames);
        Rig changed = rig;
        change(changed.lights.front(), 2.0f * kernels::pi * float(frame % benchFrames) / benchFrames);
        times.push_back(float(1000.0 * secondsTaken([&] { relighter.render(changed, {}); })));
    }
    std::ranges::sort(times);
    return {times[benchFrames / 2], times[benchFrames * 99 / 100 - 1]};
}

void moveRoundCircle(Light& light, float angle) {
    const vec3 offset = benchRadius * vec3(std::cos(angle) - 1.0f, 0.0f, std::sin(angle));
    light.position += offset;
    light.direction += offset * length(light.direction); // A sun has no position, so it turns.
}

void recolor(Light& light, float angle) {
    light.color *= 1.0f - 0.25f * (1.0f - std::cos(angle)) * vec3(0.2f, 0.6f, 1.0f);
}

float peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return float(usage.ru_maxrss) / 1024.0f;
}

void runBench(const BenchOptions& options) {
    if (options.out) {
        checkImageName(*options.out);
    }
    TerminalProgress progress;
    const Rig rig = loadRig(options.rig);
    if (rig.lights.empty()) {
        throw Error("{}: lights: there is no light to move", options.rig.string());
    }
    const auto stage = options.loadStage(progress);
    std::shared_ptr<const Transfer> transfer;
    const auto bakeSeconds = float(secondsTaken([&] {
        transfer =
            (options.cached ? obtainTransfer : bakeAndCacheTransfer)(*stage, options.size, options.quality, progress);
    }));
    const auto openGl = options.startOpenGl();
    const auto relighter = makeRelighter(stage, transfer, options.size, options.backend, progress);
    const auto firstMs = float(1000.0 * secondsTaken([&] { relighter->render(rig, {}); }));
    const FrameTimes recoloring = timeFrames(*relighter, rig, recolor, progress);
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
                                                 {"peak_mb", peak}}));
        return;
    }
    fmt::print("Device       {}\n{:<13}{:.1f} s\nFirst frame  {:.2f} ms\n", relighter->device(),
               options.cached ? "Open" : "Bake", bakeSeconds, firstMs);
    fmt::print("Move         {:.2f} ms median, {:.2f} ms p99\n", moving.median, moving.p99);
    fmt::print("Recolour     {:.2f} ms median, {:.2f} ms p99\n", recoloring.median, recoloring.p99);
    fmt::print("Peak memory  {:.0f} MB\n", peak);
}

} // namespace

void addBenchCommand(Command& program) {
    Command command = program.subcommand("bench", "Time the bake, and frames in which the first light moves");
    auto& options = command.keep<BenchOptions>();
    options.declareShot(command);
    command.option("--out FILE", options.out, "Saves the last frame");
    command.flag("--cached", options.cached, "Uses the cached transfer, and so does not time the bake");
    command.flag("--json", options.json, "Prints the figures as JSON");
    command.onRun([&options] { runBench(options); });
}

} // namespace matchlight
