#include "app/cli/bake_command.h"

#include "app/cli/shot_options.h"
#include "app/cli/terminal_progress.h"
#include "render/bake/cache.h"
#include "render/transfer/transfer.h"

namespace matchlight {

void addBakeCommand(Command& program) {
    Command command = program.subcommand("bake", "Bake a scene's transfer into the cache");
    auto& options = command.keep<ShotOptions>();
    options.declareScene(command);
    command.onRun([&options] {
        TerminalProgress progress;
        const auto transfer = obtainTransfer(*options.load(progress).stage, options.size, options.quality, progress);
        progress.finish();
        fmt::print("Baked: {} gather samples, {} receivers\n", transfer->patches.size(),
                   transfer->receivers.all.size());
    });
}

} // namespace matchlight
