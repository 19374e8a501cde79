#pragma once

namespace matchlight {

class Command;

void addBenchCommand(Command& program);

} // namespace matchlight
