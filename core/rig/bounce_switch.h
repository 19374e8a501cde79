#pragma once

#include "core/rig/rig.h"

namespace matchlight {

/// The method that switching bounced light on brings, in a trial that started with this rig.
[[nodiscard]] inline LightingMethod bouncingMethodOf(const Rig& start) {
    return start.method == LightingMethod::Direct ? LightingMethod::Transfer : start.method;
}

} // namespace matchlight
