#pragma once

namespace matchlight {

class Command;

void addAccuracyCommand(Command& program);

} // namespace matchlight
