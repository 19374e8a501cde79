#pragma once

#include "app/cli/command.h"
#include "app/state/backend_names.h"
#include "render/frame/relighter.h"

namespace matchlight {

inline void addBackendOption(Command& command, Backend& backend) {
    command.choice("--backend", backend, backendNames, "Where frames are computed; auto takes only a hardware GPU");
}

} // namespace matchlight
