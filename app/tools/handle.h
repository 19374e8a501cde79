#pragma once

#include <cstdint>

namespace matchlight {

/// A part of a light's or a prop's gizmo that can be dragged.
enum class Handle : std::uint8_t {
    Body, ///< The light itself: selects it, and moves it parallel to the screen.
    AxisX,
    AxisY,
    AxisZ,
    PlaneYZ,
    PlaneXZ,
    PlaneXY,
    Target, ///< Where a spot or area light points, or which way a prop faces.
    OuterCone,
    InnerCone,
    Width,
    Height,
};

} // namespace matchlight
