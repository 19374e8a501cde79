#include "app/tools/prop_gizmo.h"

#include "app/tools/drag.h"
#include "render/rays/stage.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr vec3 straightUp(0.0f, 1.0f, 0.0f);
constexpr float liftArrowPixels = 38.0f;

vec3 levelled(vec3 vector) {
    return {vector.x, 0.0f, vector.z};
}

} // namespace

vec3 standingRoomIn(const SceneSite& site) {
    constexpr ImageSize grid{16, 12};
    const Projection projection(site.stage->scene().camera, grid);
    vec3 best = site.focus;
    float nearest = std::numeric_limits<float>::infinity();
    for (int cell = 0; cell < grid.width * grid.height; ++cell) {
        const vec2 pixel = vec2(cell % grid.width, cell / grid.width) + 0.5f;
        const float away = distance(pixel, vec2(8.0f, 9.0f));
        const auto surface = away < nearest ? pickSurface(site, projection.rayThrough(pixel)) : std::nullopt;
        if (surface && !surface->prop && surface->normal.y > 0.9f) {
            best = surface->position;
            nearest = away;
        }
    }
    return best;
}

PropGizmo::PropGizmo(Viewpoint view, std::size_t prop)
    : view_(std::move(view)), prop_(prop), pose_(view_.site().props[prop].pose) {
    const Bounds& box = view_.site().props[prop].stage->scene().mesh->bounds;
    foot_ = pose_.placed(view_.site().props[prop].middleOfFoot());
    radius_ = 0.5f * length(levelled(box.upper - box.lower));
    height_ = box.upper.y - box.lower.y;
}

std::vector<vec3> PropGizmo::ring() const {
    constexpr int segments = 64;
    const float radius = std::max(radius_, 24.0f * view_.metresPerPixelAt(foot_));
    std::vector<vec3> points;
    for (int i = 0; i <= segments; ++i) {
        points.push_back(Pose{foot_, pose_.turn + 360.0f * float(i) / segments}.placed({0.0f, 0.0f, radius}));
    }
    return points;
}

std::vector<Grip> PropGizmo::grips() const {
    std::vector<Grip> grips;
    if (const auto knob = view_.pixelOf(ring().front())) {
        grips.push_back({Handle::Target, *knob});
    }
    const vec3 top = foot_ + height_ * straightUp;
    const auto from = view_.pixelOf(top);
    const auto to = view_.pixelOf(top + liftArrowPixels * view_.metresPerPixelAt(top) * straightUp);
    if (from && to && distance(*from, *to) > 0.3f * liftArrowPixels) {
        grips.push_back({Handle::AxisY, *to, {*from, *to}});
    }
    return grips;
}

std::optional<Handle> PropGizmo::handleAt(vec2 pointer) const {
    if (const auto grip = gripAt(grips(), pointer)) {
        return grip;
    }
    if (const auto surface = view_.pick(pointer); surface && surface->prop == prop_) {
        return Handle::Body;
    }
    std::vector<Grip> alongRing;
    for (const vec3 point : ring()) {
        if (const auto pixel = view_.pixelOf(point)) {
            alongRing.push_back({Handle::Target, *pixel});
        }
    }
    return gripAt(alongRing, pointer);
}

bool PropGizmo::isEdgeOn() const {
    return std::abs(normalize(foot_ - view_.eye()).y) < 0.04f;
}

std::optional<vec3> PropGizmo::onLevel(vec2 pointer) const {
    const vec3 normal = isEdgeOn() ? normalize(levelled(foot_ - view_.eye())) : straightUp;
    return meetPlane(view_.rayThrough(pointer), foot_, normal, dragReach(view_));
}

Pose PropGizmo::turned(float degrees) const {
    return view_.site().props[prop_].turnedTo(pose_.turn + degrees);
}

Pose PropGizmo::slid(vec3 offset) const {
    const SceneSite& site = view_.site();
    vec3 foot = foot_ + levelled(offset);
    for (const Wall& wall : site.walls) {
        // One that it already reaches into holds it only from going further.
        const float limit = std::max(wall.distanceOutside(foot_), 0.04f * site.scale - 0.7f * radius_);
        foot -= levelled(wall.outwards) * std::max(wall.distanceOutside(foot) - limit, 0.0f);
    }
    const float slack = 0.02f * height_ + 0.002f * site.scale;
    const auto beneath = [&](vec3 point, float rise) {
        return pickSurface(*site.stage, {point + rise * straightUp, -straightUp});
    };
    if (const auto stood = beneath(foot_, slack); stood && stood->distance < 2.0f * slack) {
        // It climbs onto furniture, but never higher than what was over its head.
        const auto overhead = pickSurface(*site.stage, {foot_ + slack * straightUp, straightUp});
        const float climb = std::max(height_, 0.3f * site.scale);
        if (const auto ground = beneath(foot, overhead ? std::min(climb, 0.9f * overhead->distance) : climb)) {
            const float step = ground->position.y - stood->position.y;
            foot.y += std::abs(step) > 1e-4f * site.scale ? step : 0.0f;
        }
    }
    return {pose_.position + (foot - foot_), pose_.turn};
}

Pose PropGizmo::nudged(vec3 pixels) const {
    const vec3 metres = pixels * view_.metresPerPixelAt(foot_);
    const vec3 right = normalize(levelled(view_.axes().right) + vec3(1e-6f, 0.0f, 0.0f));
    if (pixels.z != 0.0f) {
        return {pose_.position + metres.z * straightUp, pose_.turn};
    }
    return slid(metres.x * right + metres.y * cross(right, straightUp));
}

PropDrag PropGizmo::drag(Handle handle, vec2 start) const {
    using FollowWithProp = decltype(PropDrag::follow);
    const FollowWithProp lift = [start, *this](vec2 pointer) -> std::optional<Pose> {
        const auto from = alongLine(view_, foot_, straightUp, start);
        const auto to = alongLine(view_, foot_, straightUp, pointer);
        return from && to ? std::optional(Pose{pose_.position + (*to - *from) * straightUp, pose_.turn}) : std::nullopt;
    };
    const FollowWithProp turn = [start, *this](vec2 pointer) -> std::optional<Pose> {
        if (isEdgeOn()) {
            return turned(pointer.x - start.x);
        }
        const auto heading = [&](vec3 point) { return glm::degrees(std::atan2(point.x - foot_.x, point.z - foot_.z)); };
        const auto from = onLevel(start);
        const auto to = onLevel(pointer);
        return from && to ? std::optional(turned(heading(*to) - heading(*from))) : std::nullopt;
    };
    // The foot follows the pointer, since the point that was gripped may be level with the eye.
    const FollowWithProp slide = [start, *this](vec2 pointer) -> std::optional<Pose> {
        const auto to = onLevel(view_.pixelOf(foot_).value_or(start) + pointer - start);
        return to ? std::optional(slid(*to - foot_)) : std::nullopt;
    };
    return handle == Handle::Target ? PropDrag{"turn prop", turn}
                                    : PropDrag{"move prop", handle == Handle::AxisY ? lift : slide};
}

} // namespace matchlight
