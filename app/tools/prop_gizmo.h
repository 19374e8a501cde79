#pragma once

#include "app/tools/gizmo.h"

#include <functional>
#include <string>

namespace matchlight {

/// What one press of the pointer does to one prop. See Drag.
struct PropDrag {
    std::string gesture;
    std::function<std::optional<Pose>(vec2 pointer)> follow;
};

/// Where a new prop can stand and be seen: the level surface nearest to a point low in the camera's frame.
[[nodiscard]] vec3 standingRoomIn(const SceneSite& site);

/// One of a site's props as a view shows it, with a ring round its foot that turns it and an arrow that lifts it.
class PropGizmo {
public:
    PropGizmo(Viewpoint view, std::size_t prop);

    [[nodiscard]] std::vector<vec3> ring() const;
    /// A knob on the ring, which is Handle::Target, and Handle::AxisY unless it is seen end-on.
    [[nodiscard]] std::vector<Grip> grips() const;
    /// One of those, or Handle::Body.
    [[nodiscard]] std::optional<Handle> handleAt(vec2 pointer) const;

    [[nodiscard]] PropDrag drag(Handle handle, vec2 start) const;
    /// After a step of some pixels: right, towards the eye, and up.
    [[nodiscard]] Pose nudged(vec3 pixels) const;
    [[nodiscard]] Pose turned(float degrees) const;

private:
    /// Level and inside the room. A prop that stood on something steps up or down to whatever is beneath it.
    [[nodiscard]] Pose slid(vec3 offset) const;
    /// Where the pointer meets the level of the foot. Seen edge-on, that shrinks to a line across the view.
    [[nodiscard]] std::optional<vec3> onLevel(vec2 pointer) const;
    [[nodiscard]] bool isEdgeOn() const;

    Viewpoint view_;
    std::size_t prop_;
    Pose pose_;
    vec3 foot_; ///< The middle of its underside.
    float radius_;
    float height_;
};

} // namespace matchlight
