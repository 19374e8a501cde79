#pragma once

#include "core/base/limits.h"
#include "core/json/json_reader.h"
#include "core/rig/pose.h"

namespace matchlight {

/// The `position` and `turn` of a prop in a scene file or a rig file. Each is zero if it is absent.
[[nodiscard]] inline Pose readPose(const JsonReader& prop) {
    Pose pose;
    prop.read("position", pose.position, -limits::coordinate, limits::coordinate);
    prop.read("turn", pose.turn, -360.0, 360.0);
    return pose;
}

} // namespace matchlight
