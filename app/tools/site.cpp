#include "app/tools/site.h"

#include "app/tools/surface.h"
#include "core/scene/props.h"
#include "render/rays/stage.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace matchlight {
namespace {

using Sightings = std::vector<PickedSurface>;

/// The value of `measure` that this share of the sightings stays under. There must be at least one.
template <typename Measure>
float quantileOf(Sightings sightings, float share, Measure measure) {
    const auto nth = sightings.begin() + std::ptrdiff_t(share * float(sightings.size() - 1));
    std::ranges::nth_element(sightings, nth, {}, measure);
    return measure(*nth);
}

Sightings seenInFrame(const Stage& stage) {
    constexpr ImageSize grid{32, 24};
    const Projection projection(stage.scene().camera, grid);
    Sightings seen;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            if (const auto surface = pickSurface(stage, projection.rayThrough(vec2(x, y) + 0.5f))) {
                seen.push_back(*surface);
            }
        }
    }
    return seen;
}

constexpr int allRoundRays = 2048;

/// Looks in all directions, from points on the way from the camera to its focus.
Sightings seenAllRound(const Stage& stage, vec3 focus) {
    const vec3 eye = stage.scene().camera.position;
    const auto obstacle = surfaceBetween(stage, eye, focus);
    const vec3 end = obstacle ? obstacle->position : focus;
    Sightings seen;
    for (int index = 0; index < allRoundRays; ++index) {
        const float y = 1.0f - 2.0f * (float(index) + 0.5f) / allRoundRays;
        const float turn = 2.0f * std::numbers::pi_v<float> * std::numbers::phi_v<float> * float(index);
        const float across = std::sqrt(1.0f - y * y);
        const vec3 origin = mix(eye, end, 0.65f + 0.1f * float(index % 4));
        if (const auto surface = pickSurface(stage, {origin, {across * std::cos(turn), y, across * std::sin(turn)}})) {
            seen.push_back(*surface);
        }
    }
    return seen;
}

/// How far the room is turned about the vertical: the mean heading of its walls, modulo a right angle.
float headingOfWalls(const Sightings& sightings) {
    vec2 sum(0.0f);
    for (const PickedSurface& surface : sightings) {
        if (std::abs(surface.normal.y) < 0.2f) {
            const float heading = 4.0f * std::atan2(surface.normal.z, surface.normal.x);
            sum += vec2(std::cos(heading), std::sin(heading));
        }
    }
    return std::atan2(sum.y, sum.x) / 4.0f;
}

/// A wall is a large surface that faces inwards, behind most of the furniture that does so too.
std::optional<Wall> wallTowards(vec3 outwards, Sightings sightings) {
    std::erase_if(sightings, [&](const PickedSurface& surface) { return dot(surface.normal, outwards) > -0.9f; });
    if (sightings.size() < allRoundRays / 60) {
        return std::nullopt;
    }
    const auto offset = [&](const PickedSurface& surface) { return dot(surface.position, outwards); };
    return Wall{outwards, quantileOf(sightings, 0.7f, offset)};
}

Bounds boundsOfMost(const Sightings& sightings) {
    Bounds bounds;
    for (int axis = 0; axis < 3; ++axis) {
        const auto coordinate = [axis](const PickedSurface& surface) { return surface.position[axis]; };
        bounds.lower[axis] = quantileOf(sightings, 0.02f, coordinate);
        bounds.upper[axis] = quantileOf(sightings, 0.98f, coordinate);
    }
    return bounds;
}

} // namespace

vec3 SiteProp::middleOfFoot() const {
    return footOf(stage->scene().mesh->bounds);
}

Pose SiteProp::turnedTo(float degrees) const {
    Pose turned{.turn = degreesBetween(0.0f, degrees)};
    turned.position = pose.position + (pose.turned(middleOfFoot()) - turned.turned(middleOfFoot()));
    return turned;
}

SceneSite SceneSite::withPoses(const Poses& poses) const {
    SceneSite posed = *this;
    for (std::size_t index = 0; index < props.size(); ++index) {
        posed.props[index].pose = stage->scene().props[index].poseIn(poses);
    }
    return posed;
}

SceneSite::SceneSite(std::shared_ptr<const Stage> surveyed) : stage(std::move(surveyed)) {
    for (const Prop& prop : stage->scene().props) {
        props.push_back({std::make_shared<const Stage>(sceneOf(prop)), prop.home});
    }
    const Camera& camera = stage->scene().camera;
    const Sightings inFrame = seenInFrame(*stage);
    const float depth = inFrame.empty() ? distance(camera.position, camera.target)
                                        : quantileOf(inFrame, 0.5f, [](const auto& seen) { return seen.distance; });
    focus = camera.position + depth * normalize(camera.target - camera.position);
    // A camera that lies in a wall sees everything at no distance.
    scale = std::max(2.0f * depth * std::tan(glm::radians(0.5f * camera.fov)), 1e-4f * stage->reach());

    Sightings around = seenAllRound(*stage, focus);
    const float heading = headingOfWalls(around);
    const vec3 along(std::cos(heading), 0.0f, std::sin(heading));
    const vec3 vertical(0.0f, 1.0f, 0.0f);
    for (const vec3 axis : {along, vertical, cross(along, vertical)}) {
        for (const vec3 outwards : {axis, -axis}) {
            if (const auto wall = wallTowards(outwards, around)) {
                walls.push_back({outwards, wall->offset - 0.04f * scale});
            }
        }
    }

    around.insert(around.end(), inFrame.begin(), inFrame.end());
    std::erase_if(around, [&](const PickedSurface& seen) { return distance(seen.position, focus) > 1.5f * scale; });
    if (!around.empty()) {
        bounds = boundsOfMost(around);
    }
    bounds.grow(focus - 0.1f * scale);
    bounds.grow(focus + 0.1f * scale);
}

} // namespace matchlight
