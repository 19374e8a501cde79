#pragma once

namespace matchlight {

class Command;

void addRenderCommand(Command& program);

} // namespace matchlight
