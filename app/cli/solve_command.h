#pragma once

#include "app/cli/command.h"

namespace matchlight {

void addSolveCommand(Command& program);

} // namespace matchlight
