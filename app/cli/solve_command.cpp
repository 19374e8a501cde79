#include "app/cli/solve_command.h"

#include "app/cli/backend_option.h"
#include "app/cli/bench_figures.h"
#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "core/json/json.h"
#include "render/backend_choice.h"
#include "render/radiosity_model.h"

namespace matchlight {
namespace {

struct SolveOptions : ShotOptions {
    bool json = false;
};

void runSolve(const SolveOptions& options) {
    TerminalProgress progress;
    const Shot shot = options.load(progress);
    const auto openGl = options.startOpenGl();
    BackendChoice backend(options.backend);

    std::optional<RadiosityModel> model;
    std::unique_ptr<Radiosity> solver;
    const auto dividing =
        float(secondsTaken([&] { model.emplace(shot.stage, shot.rig.poses, options.quality, progress); }));
    const auto loading = float(secondsTaken([&] { solver = model->makeSolver(std::move(backend), progress); }));
    const auto solving = float(secondsTaken([&] {
        solver->restart(Lighting(shot.rig.lights), progress);
        solver->solve(progress);
    }));
    progress.finish();

    const std::string_view backendName = backendNames[std::size_t(solver->shooter().backend())];
    const std::size_t elements = model->elements->all.size();
    const auto [putIn, absorbed, escaped, unshot] = solver->ledger();
    if (options.json) {
        fmt::print("{}", formatJson(Json::Object{{"backend", backendName},
                                                 {"elements", elements},
                                                 {"steps", solver->steps()},
                                                 {"divide_s", dividing},
                                                 {"load_s", loading},
                                                 {"solve_s", solving},
                                                 {"put_in", float(putIn)},
                                                 {"absorbed", float(absorbed)},
                                                 {"escaped", float(escaped)},
                                                 {"unshot", float(unshot)},
                                                 {"peak_mb", peakMegabytes()}}));
        return;
    }
    fmt::print("Divide       {:.3f} s, into {} elements\nLoad         {:.3f} s, for the {}\n", dividing, elements,
               loading, backendName);
    fmt::print("Solve        {:.3f} s, in {} steps\n", solving, solver->steps());
    fmt::print("Put in       {:.6g}\nAbsorbed     {:.6g}\nEscaped      {:.6g}\nUnshot       {:.6g}\n", putIn, absorbed,
               escaped, unshot);
    fmt::print("Peak memory  {:.0f} MB\n", peakMegabytes());
}

} // namespace

void addSolveCommand(Command& program) {
    Command command = program.subcommand("solve", "Time a radiosity solution, and account for its energy");
    auto& options = command.keep<SolveOptions>();
    options.declareShot(command);
    command.flag("--json", options.json, "Prints the figures as JSON");
    command.onRun([&options] { runSolve(options); });
}

} // namespace matchlight
