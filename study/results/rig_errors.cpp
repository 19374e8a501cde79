#include "study/protocol/light_pairing.h"
#include "study/results/results.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {
namespace {

float luminousStrength(const Light& light) {
    return light.intensity * dot(light.color, vec3(0.2126f, 0.7152f, 0.0722f));
}

} // namespace

LightErrors lightErrorsBetween(const Rig& rig, const Rig& reference) {
    const std::vector<LightPair> pairs = pairLights(rig, reference, lightDissimilarity);
    const auto meanOf = [&](Parameter parameter, const auto& difference) {
        double total = 0.0;
        int count = 0;
        for (const auto& [first, second] : pairs) {
            if (typeHas(first->type, parameter) && typeHas(second->type, parameter)) {
                const double value = difference(*first, *second);
                total += std::isfinite(value) ? value : 0.0; // A black light has no stops and no hue.
                count += int(std::isfinite(value));
            }
        }
        return count > 0 ? std::optional(total / count) : std::nullopt;
    };
    const auto metres = [](const Light& a, const Light& b) { return distance(a.position, b.position); };
    const auto stops = [](const Light& a, const Light& b) {
        return a.type == b.type ? std::abs(std::log2(luminousStrength(a) / luminousStrength(b))) : NAN;
    };
    const auto colorAngle = [](const Light& a, const Light& b) {
        const vec3 first = normalize(a.color);
        const vec3 second = normalize(b.color);
        return glm::degrees(std::atan2(length(cross(first, second)), dot(first, second)));
    };
    return {meanOf(Parameter::Position, metres), meanOf(Parameter::Aim, degreesBetweenAims),
            meanOf(Parameter::Intensity, stops), meanOf(Parameter::Color, colorAngle)};
}

PropErrors propErrorsBetween(const Rig& rig, const Rig& reference) {
    glm::dvec2 total(0.0);
    double count = 0.0;
    for (const auto& [name, wanted] : reference.poses) {
        if (const auto found = rig.poses.find(name); found != rig.poses.end()) {
            const Pose& pose = found->second;
            total +=
                glm::dvec2(distance(pose.position, wanted.position), std::abs(degreesBetween(pose.turn, wanted.turn)));
            ++count;
        }
    }
    return count > 0.0 ? PropErrors{total.x / count, total.y / count} : PropErrors{};
}

} // namespace matchlight
