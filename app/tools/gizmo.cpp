#include "app/tools/gizmo.h"

#include "app/tools/light_traits.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace matchlight {
namespace {

constexpr float gizmoGripReach = 9.0f; // In pixels.

float axisLengthIn(const Viewpoint& view) {
    return std::clamp(0.2f * view.shortSide(), 48.0f, 66.0f);
}

/// The three world axes at the gizmo's length, each turned round if it would leave the image.
std::array<vec3, 3> armsAt(vec3 centre, const Viewpoint& view) {
    std::array<vec3, 3> arms{};
    for (int axis = 0; axis < 3; ++axis) {
        vec3& arm = arms[std::size_t(axis)];
        arm[axis] = axisLengthIn(view) * view.metresPerPixelAt(centre);
        const std::optional<vec2> tip = view.pixelOf(centre + arm);
        if (!tip || !view.shows(*tip, gizmoGripReach)) {
            arm = -arm;
        }
    }
    return arms;
}

void addMoveGrips(std::vector<Grip>& grips, vec3 centre, vec2 at, const Viewpoint& view) {
    std::array<vec2, 3> arms{};
    std::ranges::transform(armsAt(centre, view), arms.begin(),
                           [&](vec3 arm) { return view.pixelOf(centre + arm).value_or(at) - at; });
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const vec2 arm = arms[axis];
        if (length(arm) > markerRadiusIn(view) + gizmoGripReach) {
            const vec2 root = at + markerRadiusIn(view) * normalize(arm);
            grips.push_back({Handle(std::size_t(Handle::AxisX) + axis), at + arm, {root, at + arm}});
        }
        const vec2 u = arms[(axis + 1) % 3];
        const vec2 v = arms[(axis + 2) % 3];
        if (std::abs(u.x * v.y - u.y * v.x) > 0.3f * axisLengthIn(view) * axisLengthIn(view)) {
            const vec2 middle = at + 0.45f * (u + v);
            const vec2 diagonal = 0.11f * (u + v);
            const vec2 other = 0.11f * (u - v);
            grips.push_back({Handle(std::size_t(Handle::PlaneYZ) + axis),
                             middle,
                             {middle + diagonal, middle + other, middle - diagonal, middle - other}});
        }
    }
}

float distanceToGrip(const Grip& grip, vec2 pointer) {
    if (grip.shape.size() != 2) {
        return distance(grip.at, pointer);
    }
    const vec2 along = grip.shape[1] - grip.shape[0];
    const float share = std::clamp(dot(pointer - grip.shape[0], along) / dot(along, along), 0.0f, 1.0f);
    // The extra pixels let a small grip win where it lies on an axis.
    return distance(grip.shape[0] + share * along, pointer) + 2.0f;
}

} // namespace

float markerRadiusIn(const Viewpoint& view) {
    return view.shortSide() < 320.0f ? 10.0f : 13.0f;
}

std::optional<Marker> markerOf(const Light& light, const Viewpoint& view) {
    if (light.type == LightType::Sky) {
        return std::nullopt;
    }
    const vec3 position = markerPosition(light, view.site());
    if (const std::optional<vec2> pixel = view.pixelOf(position); pixel && view.shows(*pixel)) {
        return Marker{*pixel, false};
    }
    return Marker{view.edgeTowards(position, 1.7f * markerRadiusIn(view)), true};
}

std::vector<Grip> gripsOf(const Light& light, const Viewpoint& view, const Restrictions& restrictions) {
    std::vector<Grip> grips;
    const auto add = [&](Handle handle, vec3 point) {
        if (const std::optional<vec2> pixel = view.pixelOf(point); pixel && view.shows(*pixel)) {
            grips.push_back({handle, *pixel, {}});
        }
    };
    if (hasTarget(light) && restrictions.mayChange(Parameter::Aim)) {
        add(Handle::Target, light.target);
    }
    const std::optional<Marker> marker = markerOf(light, view);
    if (!marker || marker->outside) {
        return grips;
    }
    if (light.type == LightType::Spot && restrictions.mayChange(Parameter::Cone)) {
        const ConeRim rim(light, view);
        add(Handle::OuterCone, rim.gripAt(Handle::OuterCone, light.outerAngle));
        add(Handle::InnerCone, rim.gripAt(Handle::InnerCone, light.innerAngle));
    }
    if (light.type == LightType::Area && restrictions.mayChange(Parameter::Size)) {
        // On the left and below, away from the move arrows.
        const LightAxes axes = axesOf(light);
        const float side = dot(axes.right, view.axes().right) > 0.0f ? -1.0f : 1.0f;
        add(Handle::Width, light.position + 0.5f * side * light.size.x * axes.right);
        add(Handle::Height, light.position - 0.5f * light.size.y * axes.up);
    }
    if (hasPosition(light) && restrictions.mayChange(Parameter::Position)) {
        addMoveGrips(grips, light.position, marker->at, view);
    }
    return grips;
}

std::optional<Handle> gripAt(const std::vector<Grip>& grips, vec2 pointer) {
    const auto away = [pointer](const Grip& grip) { return distanceToGrip(grip, pointer); };
    const auto nearest = std::ranges::min_element(grips, {}, away);
    return nearest != grips.end() && away(*nearest) <= gizmoGripReach ? std::optional(nearest->handle) : std::nullopt;
}

int axisIndexOf(Handle handle) {
    return (int(handle) - int(Handle::AxisX)) % 3;
}

ConeRim::ConeRim(const Light& spot, const Viewpoint& view)
    : apex_(spot.position), forward_(axesOf(spot).forward), side_(cross(forward_, normalize(apex_ - view.eye()))),
      slant_(std::clamp(0.25f * view.shortSide(), 50.0f, 130.0f) * view.metresPerPixelAt(apex_)) {
    side_ = length(side_) > 1e-3f ? normalize(side_) : axesOf(spot).right;
}

vec3 ConeRim::pointAt(float degreesOffAxis, float turn) const {
    const float angle = glm::radians(degreesOffAxis);
    const vec3 outwards = std::cos(turn) * side_ + std::sin(turn) * cross(forward_, side_);
    return apex_ + slant_ * (std::cos(angle) * forward_ + std::sin(angle) * outwards);
}

vec3 ConeRim::gripAt(Handle cone, float degreesOffAxis) const {
    return pointAt(degreesOffAxis, cone == Handle::OuterCone ? 0.0f : std::numbers::pi_v<float>);
}

} // namespace matchlight
