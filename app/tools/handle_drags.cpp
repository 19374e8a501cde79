#include "app/tools/drag.h"

#include "app/tools/gizmo.h"
#include "app/tools/light_traits.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

using Follow = decltype(Drag::follow);

vec3 unitAxis(Handle handle) {
    vec3 axis(0.0f);
    axis[axisIndexOf(handle)] = 1.0f;
    return axis;
}

Follow followAxis(const Light& light, const Viewpoint& view, vec3 axis, vec2 start) {
    return [=](vec2 pointer) -> std::optional<Light> {
        const auto from = alongLine(view, light.position, axis, start);
        const auto to = alongLine(view, light.position, axis, pointer);
        if (!from || !to) {
            return std::nullopt;
        }
        Light moved = light;
        moved.position += (*to - *from) * axis;
        return moved;
    };
}

Follow followPlane(const Light& light, const Viewpoint& view, vec3 normal, vec2 start) {
    return [=](vec2 pointer) -> std::optional<Light> {
        const auto from = meetPlane(view.rayThrough(start), light.position, normal, dragReach(view));
        const auto to = meetPlane(view.rayThrough(pointer), light.position, normal, dragReach(view));
        if (!from || !to) {
            return std::nullopt;
        }
        Light moved = light;
        moved.position += (*to - *from) * (1.0f - normal);
        return moved;
    };
}

/// The sun's marker slides over its sphere, on the half that it started on.
Follow followSun(const Light& sun, const Viewpoint& view, vec2 start) {
    const SceneSite& site = view.site();
    const vec3 marker = markerPosition(sun, site);
    const vec2 grip = view.pixelOf(marker).value_or(start) - start;
    const float half = dot(marker - site.focus, marker - view.eye()) > 0.0f ? 1.0f : -1.0f;
    return [=, centre = site.focus, radius = sunMarkerRadius(site)](vec2 pointer) {
        const Ray ray = view.rayThrough(pointer + grip);
        const vec3 nearest = ray.origin + dot(centre - ray.origin, ray.direction) * ray.direction - centre;
        const float inside = std::sqrt(std::max(radius * radius - dot(nearest, nearest), 0.0f));
        Light moved = sun;
        moved.direction = -normalize(nearest + half * inside * ray.direction);
        return moved;
    };
}

Follow followTarget(const Light& light, const Viewpoint& view, vec2 start) {
    const vec2 grip = view.pixelOf(light.target).value_or(start) - start;
    return [=](vec2 pointer) {
        Light aimed = nudged(light, Handle::Target, view, vec3(pointer - start, 0.0f));
        if (const auto surface = view.pick(pointer + grip)) {
            aimed.target = surface->position;
        }
        return aimed;
    };
}

/// Takes the angle, in half degrees, whose grip lies nearest to the pointer. That works from any side of the cone.
Follow followCone(const Light& spot, const Viewpoint& view, Handle cone) {
    return [=, rim = ConeRim(spot, view)](vec2 pointer) {
        const bool outer = cone == Handle::OuterCone;
        float best = outer ? spot.outerAngle : spot.innerAngle;
        float bestDistance = std::numeric_limits<float>::infinity();
        for (int halves = outer ? 2 : 0; halves <= 180; ++halves) {
            const float angle = 0.5f * float(halves);
            if (const auto pixel = view.pixelOf(rim.gripAt(cone, angle));
                pixel && distance(*pixel, pointer) < bestDistance) {
                bestDistance = distance(*pixel, pointer);
                best = angle;
            }
        }
        if (outer) {
            return withCone(spot, best);
        }
        Light softened = spot;
        softened.innerAngle = std::min(best, spot.outerAngle);
        return softened;
    };
}

Follow followSize(const Light& area, const Viewpoint& view, Handle edge, vec2 start) {
    const int side = edge == Handle::Width ? 0 : 1;
    const vec3 axis = edge == Handle::Width ? axesOf(area).right : axesOf(area).up;
    return [=](vec2 pointer) -> std::optional<Light> {
        const auto from = alongLine(view, area.position, axis, start);
        const auto to = alongLine(view, area.position, axis, pointer);
        if (!from || !to) {
            return std::nullopt;
        }
        Light resized = area;
        const float growth = 2.0f * (*to - *from) * std::copysign(1.0f, *from);
        resized.size[side] = std::max(area.size[side] + growth, 0.005f * view.site().scale);
        return resized;
    };
}

} // namespace

std::optional<vec3> meetPlane(const Ray& ray, vec3 point, vec3 normal, float reach) {
    const float along = dot(point - ray.origin, normal) / dot(ray.direction, normal);
    const vec3 met = ray.origin + along * ray.direction;
    return along > 0.0f && distance(met, point) < reach ? std::optional(met) : std::nullopt;
}

std::optional<float> alongLine(const Viewpoint& view, vec3 origin, vec3 direction, vec2 pointer) {
    const vec3 toOrigin = origin - view.eye();
    const vec3 facing = toOrigin - dot(toOrigin, direction) * direction;
    if (length(facing) < 1e-4f * length(toOrigin)) {
        return std::nullopt;
    }
    const auto point = meetPlane(view.rayThrough(pointer), origin, normalize(facing), dragReach(view));
    return point ? std::optional(dot(*point - origin, direction)) : std::nullopt;
}

Light nudged(Light light, Handle bodyOrTarget, const Viewpoint& view, vec3 pixels) {
    const auto step = [&](vec3 from) {
        // Depth runs along the line of sight, so that the light keeps its place on screen.
        const vec3 away =
            view.depthOf(from) > 0.1f * view.site().scale ? normalize(from - view.eye()) : view.axes().forward;
        return view.metresPerPixelAt(from) *
               (pixels.x * view.axes().right - pixels.y * view.axes().up + pixels.z * away);
    };
    if (light.type == LightType::Sun) {
        const vec3 marker = markerPosition(light, view.site());
        light.direction = normalize(view.site().focus - marker - step(marker));
    } else if (bodyOrTarget == Handle::Target && hasTarget(light)) {
        light.target += step(light.target);
    } else if (bodyOrTarget == Handle::Body && hasPosition(light)) {
        light.position += step(light.position);
    }
    return light;
}

Drag dragHandle(Handle handle, const Light& light, const Viewpoint& view, vec2 start) {
    switch (handle) {
    case Handle::AxisX:
    case Handle::AxisY:
    case Handle::AxisZ:
        return {"move", light.id, followAxis(light, view, unitAxis(handle), start)};
    case Handle::PlaneYZ:
    case Handle::PlaneXZ:
    case Handle::PlaneXY:
        return {"move", light.id, followPlane(light, view, unitAxis(handle), start)};
    case Handle::Target:
        return {"aim", light.id, followTarget(light, view, start)};
    case Handle::OuterCone:
        return {"cone", light.id, followCone(light, view, handle)};
    case Handle::InnerCone:
        return {"softness", light.id, followCone(light, view, handle)};
    case Handle::Width:
    case Handle::Height:
        return {"size", light.id, followSize(light, view, handle, start)};
    case Handle::Body:
        break;
    }
    if (light.type == LightType::Sun) {
        return {"aim", light.id, followSun(light, view, start)};
    }
    return {"move", light.id, [=](vec2 pointer) { return nudged(light, handle, view, vec3(pointer - start, 0.0f)); }};
}

} // namespace matchlight
