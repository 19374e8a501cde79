#pragma once

#include "core/rig/pose.h"

#include <memory>
#include <vector>

namespace matchlight {

class Stage;

/// The points whose dot product with `outwards` equals `offset`.
struct Wall {
    vec3 outwards;
    float offset = 0.0f;

    [[nodiscard]] float distanceOutside(vec3 point) const { return dot(outwards, point) - offset; }
};

/// The middle of the underside of a prop's bounds, by which it is placed and about which it turns.
[[nodiscard]] inline vec3 footOf(const Bounds& box) {
    return {box.centre().x, box.lower.y, box.centre().z};
}

/// A prop, ready for rays, where it stands.
struct SiteProp {
    std::shared_ptr<const Stage> stage;
    Pose pose;

    /// In its model's space.
    [[nodiscard]] vec3 middleOfFoot() const;
    /// About its middle, wherever its model's origin is.
    [[nodiscard]] Pose turnedTo(float degrees) const;
};

/// The part of a scene that its camera is concerned with. A model's own bounds say little about that, since a
/// classroom may stand on a ground plane 200 m wide.
struct SceneSite {
    std::shared_ptr<const Stage> stage;
    vec3 focus{0.0f};        ///< The middle of what the camera sees.
    float scale = 1.0f;      ///< The frame's height there, in metres.
    Bounds bounds;           ///< Of the room, or of the subject where there is no room.
    std::vector<Wall> walls; ///< Just inside each wall, ceiling and floor, where a view from outside cuts them away.
    std::vector<SiteProp> props; ///< In the scene's order.

    /// Surveys the scene with a few thousand rays.
    explicit SceneSite(std::shared_ptr<const Stage> surveyed);

    [[nodiscard]] SceneSite withPoses(const Poses& poses) const;
};

} // namespace matchlight
