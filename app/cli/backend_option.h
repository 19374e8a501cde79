#pragma once

#include "app/cli/command.h"
#include "render/relighter.h"

#include <array>

namespace matchlight {

inline constexpr std::array<std::string_view, 3> backendNames{"auto", "gpu", "cpu"};

inline void addBackendOption(Command& command, Backend& backend) {
    command.choice("--backend", backend, backendNames, "Where frames are computed; auto takes only a hardware GPU");
}

} // namespace matchlight
