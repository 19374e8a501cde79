#pragma once

#include "app/cli/command.h"

namespace matchlight {

void addCompareCommand(Command& program);

} // namespace matchlight
