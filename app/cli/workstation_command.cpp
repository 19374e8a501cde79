#include "app/cli/workstation_command.h"

#include "app/cli/backend_option.h"
#include "app/theme/application.h"
#include "app/workstation/workstation.h"

#include <QScreen>

namespace matchlight {
namespace {

struct WorkstationOptions {
    std::optional<std::filesystem::path> file;
    Backend backend = Backend::Auto;
};

void runWorkstation(const WorkstationOptions& options) {
    // Otherwise a misspelt subcommand would open a window.
    if (options.file && !exists(*options.file)) {
        throw UsageError("{}: no such file, folder or command", options.file->string());
    }
    requireDisplay();
    const GuiApplication application;
    Workstation window(options.backend);
    const QSize screen = window.screen()->availableSize();
    window.resize((0.85 * screen).expandedTo(window.size()).boundedTo(screen));
    window.show();
    if (options.file) {
        window.open(*options.file);
    }
    window.offerRecovery();
    GuiApplication::exec();
}

} // namespace

void addWorkstationCommand(Command& program) {
    auto& options = program.keep<WorkstationOptions>();
    program.option("FILE", options.file, "A model, scene, rig or study to open in the workstation");
    addBackendOption(program, options.backend);
    program.onRun([&options] { runWorkstation(options); });
}

} // namespace matchlight
