#include "app/tools/light_traits.h"

#include "app/tools/surface.h"
#include "render/rays/stage.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace matchlight {
namespace {

/// The point seen at a place in the frame, from (0, 0) to (1, 1), brought nearer by a share of its distance.
vec3 pointInFrame(const SceneSite& site, vec2 place, float nearer) {
    const Ray ray = Projection(site.stage->scene().camera, {1, 1}).rayThrough(place);
    const float limit = distance(ray.origin, site.focus);
    const auto surface = pickSurface(*site.stage, ray, 0.0f, nearer > 0.0f ? limit : 2.0f * limit);
    return ray.origin + (1.0f - nearer) * (surface ? surface->distance : limit) * ray.direction;
}

vec3 subjectOf(const SceneSite& site) {
    return pointInFrame(site, {0.5f, 0.62f}, 0.0f);
}

vec3 freePosition(const SceneSite& site, const Rig& rig) {
    constexpr std::array places{vec2(0.28f, 0.24f), vec2(0.72f, 0.24f), vec2(0.5f, 0.2f), vec2(0.2f, 0.5f),
                                vec2(0.8f, 0.5f)};
    for (const vec2 place : places) {
        const vec3 position = pointInFrame(site, place, 0.22f);
        if (std::ranges::none_of(rig.lights, [&](const Light& other) {
                return distance(other.position, position) < 0.08f * site.scale;
            })) {
            return position;
        }
    }
    return pointInFrame(site, {0.15f + 0.1f * float(rig.lights.size() % 8), 0.36f}, 0.22f);
}

} // namespace

float sunMarkerRadius(const SceneSite& site) {
    return 0.33f * site.scale;
}

vec3 markerPosition(const Light& light, const SceneSite& site) {
    return hasPosition(light) ? light.position : site.focus - sunMarkerRadius(site) * normalize(light.direction);
}

float moderateIntensity(const Light& light, const SceneSite& site) {
    constexpr float irradiance = 1.5f;
    const float reach = 0.35f * site.scale;
    switch (light.type) {
    case LightType::Omni:
        return irradiance * reach * reach;
    case LightType::Spot:
        return 4.0f * irradiance * reach * reach; // It stands farther from what it lights.
    case LightType::Area:
        return 2.0f * irradiance * reach * reach / std::max(light.size.x * light.size.y, 1e-8f);
    case LightType::Sun:
        return 2.0f * irradiance;
    case LightType::Sky:
        break;
    }
    return irradiance / std::numbers::pi_v<float>;
}

Light freshLight(LightType type, const SceneSite& site, const Rig& rig) {
    Light light{.type = type, .position = freePosition(site, rig), .target = subjectOf(site)};
    light.size = vec2(0.15f * site.scale);
    light.direction = normalize(site.focus - light.position);
    light.intensity = moderateIntensity(light, site);
    return light;
}

Light withType(Light light, LightType type, const SceneSite& site) {
    const float strength = light.intensity / moderateIntensity(light, site);
    // A light from a file has no use yet for the fields of other types, which then hold defaults unfit for the site.
    const Light unset;
    const Light fresh = freshLight(type, site, {});
    if (!hasPosition(light) && light.position == unset.position) {
        light.position = fresh.position;
    }
    if (!hasTarget(light) && light.target == unset.target) {
        light.target = fresh.target;
    }
    if (light.type != LightType::Area && light.size == unset.size) {
        light.size = fresh.size;
    }
    light.type = type;
    light.intensity = strength * moderateIntensity(light, site);
    return light;
}

Light withCone(Light spot, float outerAngle) {
    spot.innerAngle = outerAngle * std::min(spot.innerAngle / std::max(spot.outerAngle, 1e-3f), 1.0f);
    spot.outerAngle = outerAngle;
    return spot;
}

Light withinRestrictions(Light wanted, const Light& current, const Restrictions& restrictions) {
    const auto keep = [&](Parameter parameter, auto... fields) {
        if (!restrictions.mayChange(parameter)) {
            ((wanted.*fields = current.*fields), ...);
        }
    };
    keep(Parameter::Type, &Light::type);
    keep(Parameter::Role, &Light::role);
    keep(Parameter::Position, &Light::position);
    keep(Parameter::Aim, &Light::target, &Light::direction);
    keep(Parameter::Intensity, &Light::intensity, &Light::muted);
    keep(Parameter::Color, &Light::color);
    keep(Parameter::Cone, &Light::innerAngle, &Light::outerAngle);
    keep(Parameter::Size, &Light::size, &Light::angle);
    return wanted;
}

} // namespace matchlight
