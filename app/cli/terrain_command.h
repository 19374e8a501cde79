#pragma once

namespace matchlight {

class Command;

void addTerrainCommand(Command& program);

} // namespace matchlight
