#pragma once

#include "app/tools/handle.h"
#include "app/tools/viewpoint.h"
#include "core/rig/restrictions.h"

namespace matchlight {

/// A handle as a view shows it.
struct Grip {
    Handle handle{};
    vec2 at{0.0f};
    std::vector<vec2> shape; ///< An axis's two ends, or a plane's four corners.
};

/// A light's marker, which is also its Body handle.
struct Marker {
    vec2 at{0.0f};
    bool outside = false; ///< The light is out of the frame, and the marker waits at the edge nearest to it.
};

/// In pixels. Gizmos shrink in a small view.
[[nodiscard]] float markerRadiusIn(const Viewpoint& view);

/// Empty for the sky, which is everywhere.
[[nodiscard]] std::optional<Marker> markerOf(const Light& light, const Viewpoint& view);

/// The selected light's handles apart from its body, without those that are locked or seen end-on.
[[nodiscard]] std::vector<Grip> gripsOf(const Light& light, const Viewpoint& view, const Restrictions& restrictions);

/// The nearest grip within the pointer's reach.
[[nodiscard]] std::optional<Handle> gripAt(const std::vector<Grip>& grips, vec2 pointer);

/// The world axis of an axis handle, or the normal of a plane handle.
[[nodiscard]] int axisIndexOf(Handle handle);

/// The rim on which a spot's cone is drawn and dragged. It keeps its size on screen at any angle and distance.
class ConeRim {
public:
    ConeRim(const Light& spot, const Viewpoint& view);

    /// `turn` runs round the rim in radians, from the side that is widest on screen.
    [[nodiscard]] vec3 pointAt(float degreesOffAxis, float turn) const;
    [[nodiscard]] vec3 gripAt(Handle cone, float degreesOffAxis) const;

private:
    vec3 apex_;
    vec3 forward_;
    vec3 side_;
    float slant_;
};

} // namespace matchlight
