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

std::vector<vec3> cornersOf(const Bounds& bounds) {
    std::vector<vec3> corners(8);
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = mix(bounds.lower, bounds.upper, vec3(index & 1U, (index >> 1U) & 1U, index >> 2U));
    }
    return corners;
}

Camera cameraFitting(const std::vector<vec3>& points, vec3 forward, float fov, float aspect) {
    const vec3 up = std::abs(forward.y) > 0.999f ? vec3(0.0f, 0.0f, -1.0f) : vec3(0.0f, 1.0f, 0.0f);
    const CameraAxes axes({-forward, vec3(0.0f), up, fov});
    const glm::mat3 worldFromView(axes.right, axes.up, forward);
    Bounds seen;
    for (const vec3 point : points) {
        seen.grow(point * worldFromView);
    }
    const float slope = 0.88f * std::tan(glm::radians(0.5f * fov));
    float back = 0.0f;
    for (const vec3 point : points) {
        const vec3 offset = point * worldFromView - seen.centre();
        back = std::max(back, std::max(std::abs(offset.x) / aspect, std::abs(offset.y)) / slope - offset.z);
    }
    const vec3 target = worldFromView * seen.centre();
    return {target - back * forward, target, up, fov};
}

} // namespace matchlight
