#pragma once

namespace matchlight {

class Command;

void addBakeCommand(Command& program);

} // namespace matchlight
