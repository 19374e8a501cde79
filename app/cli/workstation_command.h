#pragma once

#include "app/cli/command.h"

namespace matchlight {

/// What the program does when it is given no subcommand.
void addWorkstationCommand(Command& program);

} // namespace matchlight
