#include "app/cli/program.h"

#include "app/cli/accuracy_command.h"
#include "app/cli/bake_command.h"
#include "app/cli/bench_command.h"
#include "app/cli/compare_command.h"
#include "app/cli/render_command.h"
#include "app/cli/solve_command.h"
#include "app/cli/study_command.h"
#include "app/cli/terrain_command.h"
#include "app/cli/workstation_command.h"

namespace matchlight {

void addCommands(Command& program) {
    addWorkstationCommand(program);
    addRenderCommand(program);
    addBakeCommand(program);
    addBenchCommand(program);
    addSolveCommand(program);
    addAccuracyCommand(program);
    addCompareCommand(program);
    addTerrainCommand(program);
    addStudyCommand(program);
}

} // namespace matchlight
