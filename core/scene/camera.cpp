#include "core/scene/camera.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {

Projection::Projection(const Camera& camera, ImageSize size) : eye(camera.position) {
    const vec3 forward = normalize(camera.target - camera.position);
    vec3 right = cross(forward, normalize(camera.up));
    if (length(right) < 1e-6f) { // Looking along `up`, as in a plan: north goes to the top.
        right = cross(forward, std::abs(forward.z) < 0.9f ? vec3(0.0f, 0.0f, -1.0f) : vec3(0.0f, 1.0f, 0.0f));
    }
    right = normalize(right);
    const float pixelSide = 2.0f * std::tan(glm::radians(0.5f * camera.fov)) / float(size.height);
    stepRight = pixelSide * right;
    stepDown = pixelSide * cross(forward, right);
    toCorner = forward - 0.5f * (float(size.width) * stepRight + float(size.height) * stepDown);
}

std::optional<vec2> Projection::pixelOf(vec3 point) const {
    const float depth = dot(point - eye, normalize(cross(stepRight, stepDown)));
    if (depth <= 0.0f) {
        return std::nullopt;
    }
    const vec3 fromCorner = (point - eye) / depth - toCorner;
    return vec2(dot(fromCorner, stepRight), dot(fromCorner, stepDown)) / dot(stepRight, stepRight);
}

} // namespace matchlight
