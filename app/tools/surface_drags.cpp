// Indirect manipulation: the pointer holds an effect of the light on a surface, and the light follows.

#include "app/tools/drag.h"

#include "app/tools/light_traits.h"
#include "render/rays/stage.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// The light's position, or for a sun a point beyond the scene, as seen from `from`.
vec3 sourceSeenFrom(const Light& light, vec3 from, const Stage& stage) {
    return hasPosition(light) ? light.position
                              : from - stage.scene().mesh->bounds.diagonal() * normalize(light.direction);
}

/// Roughly the irradiance that the light would give the surface if nothing stood between them. It ranks lights.
float strengthAt(const Light& light, const PickedSurface& surface) {
    if (light.muted || light.type == LightType::Sky) {
        return 0.0f;
    }
    const float power = light.intensity * (light.color.r + light.color.g + light.color.b);
    const vec3 forward = axesOf(light).forward;
    if (light.type == LightType::Sun) {
        return power * std::max(-dot(forward, surface.normal), 0.0f);
    }
    const vec3 span = surface.position - light.position;
    const float onAxis = dot(normalize(span), forward);
    float beam = 1.0f;
    if (light.type == LightType::Spot) {
        beam = float(onAxis > std::cos(glm::radians(light.outerAngle)));
    } else if (light.type == LightType::Area) {
        beam = std::max(onAxis, 0.0f) * light.size.x * light.size.y;
    }
    return power * beam * std::max(-dot(normalize(span), surface.normal), 0.0f) / dot(span, span);
}

template <typename Suits>
const Light* strongestAt(const Rig& rig, std::optional<LightId> preferred, const PickedSurface& surface, Suits suits) {
    const Light* best = nullptr;
    float bestStrength = 0.0f;
    for (const Light& light : rig.lights) {
        const float strength = strengthAt(light, surface);
        if (strength > 0.0f && suits(light)) {
            if (light.id == preferred) {
                return &light;
            }
            if (strength > bestStrength) {
                best = &light;
                bestStrength = strength;
            }
        }
    }
    return best;
}

/// Sets the light at its distance from `pivot` along `way`, or nearer if a wall would shut it out. Surfaces within
/// the share `clearance` of that distance are ignored.
Light swungTo(Light light, vec3 pivot, vec3 way, float reach, float clearance, const Stage& stage) {
    if (light.type == LightType::Sun) {
        light.direction = -way;
        return light;
    }
    const auto wall =
        light.role == LightRole::Key ? pickSurface(stage, {pivot, way}, clearance * reach, reach / 0.9f) : std::nullopt;
    light.position = pivot + (wall ? 0.9f * wall->distance : reach) * way;
    return light;
}

glm::quat turnBetween(vec3 from, vec3 to) {
    return {normalize(from), normalize(to)};
}

} // namespace

Drag dragPlacement(const Light& light, const Viewpoint& view) {
    return {"place", light.id, [=](vec2 pointer) -> std::optional<Light> {
                const auto surface = view.pick(pointer);
                if (!surface) {
                    return std::nullopt;
                }
                return swungTo(light, surface->position, surface->normal, 0.12f * view.site().scale, 0.05f,
                               view.stage());
            }};
}

Drag dragHighlight(const Light& light, const Viewpoint& view) {
    const float reach = std::max(distance(light.position, hasTarget(light) ? light.target : view.site().focus),
                                 0.2f * view.site().scale);
    return {"highlight", light.id, [=](vec2 pointer) -> std::optional<Light> {
                const auto surface = view.pick(pointer);
                if (!surface) {
                    return std::nullopt;
                }
                const vec3 mirrored = reflect(view.rayThrough(pointer).direction, surface->normal);
                Light moved = swungTo(light, surface->position, mirrored, reach, 0.02f, view.stage());
                if (hasTarget(light)) {
                    moved.target = surface->position;
                }
                return moved;
            }};
}

std::optional<Drag> dragPool(const Rig& rig, std::optional<LightId> preferred, const Viewpoint& view, vec2 start) {
    const auto held = view.pick(start);
    const Light* caster = held ? strongestAt(rig, preferred, *held, hasTarget) : nullptr;
    if (caster == nullptr) {
        return std::nullopt;
    }
    return Drag{"pool", caster->id, [=, light = *caster, from = held->position](vec2 pointer) -> std::optional<Light> {
                    const auto surface = view.pick(pointer);
                    if (!surface) {
                        return std::nullopt;
                    }
                    const vec3 span = surface->position - light.position;
                    const Ray beam{light.position, turnBetween(from - light.position, span) * axesOf(light).forward};
                    const auto landing = pickSurface(view.site(), beam, 0.5f * length(span), 2.0f * length(span));
                    Light aimed = light;
                    aimed.target = beam.origin + (landing ? landing->distance : length(span)) * beam.direction;
                    return aimed;
                }};
}

std::optional<Drag> dragShadow(const Rig& rig, std::optional<LightId> preferred, const Viewpoint& view, vec2 start) {
    const auto held = view.pick(start);
    if (!held) {
        return std::nullopt;
    }
    const auto blockerOf = [&](const Light& light) {
        return light.role == LightRole::Key
                   ? surfaceBetween(view.site(), held->position, sourceSeenFrom(light, held->position, view.stage()))
                   : std::nullopt;
    };
    const Light* caster =
        strongestAt(rig, preferred, *held, [&](const Light& light) { return blockerOf(light).has_value(); });
    const auto blocker = caster != nullptr ? blockerOf(*caster) : std::nullopt;
    if (!blocker) {
        return std::nullopt;
    }
    // The shadow slides over the plane that it was picked on. On real surfaces it would leap onto its own caster.
    const auto follow = [=, light = *caster, floor = *held,
                         pivot = blocker->position](vec2 pointer) -> std::optional<Light> {
        const auto shadow = meetPlane(view.rayThrough(pointer), floor.position, floor.normal, dragReach(view));
        if (!shadow) {
            return std::nullopt;
        }
        const vec3 way = normalize(pivot - *shadow);
        Light moved = swungTo(light, pivot, way, distance(pivot, light.position), 0.6f, view.stage());
        if (hasTarget(light)) {
            moved.target = pivot + turnBetween(light.position - pivot, way) * (light.target - pivot);
        }
        return moved;
    };
    return Drag{"shadow", caster->id, follow};
}

} // namespace matchlight
