#include "app/cli/program.h"

namespace matchlight {

void addCommands(Command& program) {
    static_cast<void>(program);
}

} // namespace matchlight
