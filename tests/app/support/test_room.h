#pragma once

#include "core/rig/rig.h"
#include "core/scene/camera.h"

#include <memory>
#include <string>

namespace matchlight {

class Stage;

/// A closed room, 4 m square and 3 m high, whose floor is centred on the origin. A 0.4 m square plate hangs level at
/// a height of 1 m over its middle.
[[nodiscard]] std::string testRoomObj();
[[nodiscard]] std::string testRoomMtl(); ///< For "room.mtl".

/// Inside the room, looking down on the plate from near the wall at z = 2.
inline constexpr Camera testRoomCamera{{0.0f, 2.0f, 1.9f}, {0.0f, 0.9f, -0.4f}, {0.0f, 1.0f, 0.0f}, 75.0f};

[[nodiscard]] std::shared_ptr<const Stage> testRoomStage();

/// In plain view of the camera, with the id 1, and aimed at the floor if it can be aimed.
[[nodiscard]] Light testRoomLight(LightType type);

} // namespace matchlight
