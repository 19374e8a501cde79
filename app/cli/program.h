#pragma once

#include "app/cli/command.h"

namespace matchlight {

/// Declares all that `matchlight` can do, in the order of its help.
void addCommands(Command& program);

} // namespace matchlight
