#include "app/tools/navigation.h"

#include "app/tools/viewpoint.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace matchlight {

Camera orbited(const Camera& camera, vec3 pivot, vec2 angles) {
    constexpr vec3 vertical(0.0f, 1.0f, 0.0f);
    constexpr float steepest = 89.0f;
    const CameraAxes axes(camera);
    const float dip = glm::degrees(std::asin(std::clamp(-axes.forward.y, -1.0f, 1.0f)));
    const float tilt = std::clamp(dip + angles.y, -steepest, steepest) - dip;
    const glm::quat turn =
        glm::angleAxis(glm::radians(-angles.x), vertical) * glm::angleAxis(glm::radians(-tilt), axes.right);
    return {pivot + turn * (camera.position - pivot), pivot + turn * (camera.target - pivot), vertical, camera.fov};
}

Camera shifted(Camera camera, vec3 metres) {
    camera.position += metres;
    camera.target += metres;
    return camera;
}

Camera slid(const Camera& camera, vec2 metres) {
    const CameraAxes axes(camera);
    return shifted(camera, metres.y * axes.up - metres.x * axes.right);
}

Camera zoomed(Camera camera, vec3 towards, float factor) {
    camera.position = towards + factor * (camera.position - towards);
    camera.target = towards + factor * (camera.target - towards);
    return camera;
}

Camera cameraFitting(const Bounds& bounds, vec3 forward, float fov, float aspect) {
    const vec3 up = std::abs(forward.y) > 0.999f ? vec3(0.0f, 0.0f, -1.0f) : vec3(0.0f, 1.0f, 0.0f);
    Camera camera{bounds.centre() - forward, bounds.centre(), up, fov};
    const CameraAxes axes(camera);
    const float slope = 0.9f * std::tan(glm::radians(0.5f * fov));
    float back = 0.0f;
    for (int corner = 0; corner < 8; ++corner) {
        const vec3 offset = (vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5f) * (bounds.upper - bounds.lower);
        const float across = std::max(std::abs(dot(offset, axes.right)) / aspect, std::abs(dot(offset, axes.up)));
        back = std::max(back, across / slope - dot(offset, forward));
    }
    camera.position = camera.target - back * forward;
    return camera;
}

} // namespace matchlight
