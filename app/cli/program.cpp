#include "app/cli/program.h"

#include "app/cli/compare_command.h"

namespace matchlight {

void addCommands(Command& program) {
    addCompareCommand(program);
}

} // namespace matchlight
