#include "render/shading/emitters.h"

#include <algorithm>
#include <cmath>

namespace matchlight {

Emitters::Emitters(const Stage& stage) : stage_(stage) {
    const Mesh& mesh = *stage.scene().mesh;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (const float brightness = brightnessOf(triangle); brightness > 0.0f) {
            triangles_.push_back(triangle);
            powerBefore_.push_back(powerBefore_.back() + double(mesh.areaOf(triangle)) * brightness);
        }
    }
}

float Emitters::brightnessOf(std::uint32_t triangle) const {
    const Scene& scene = stage_.scene();
    return kernels::largest(scene.materials[scene.mesh->materialOfTriangle[triangle]].finish.emission);
}

Emitters::Sample Emitters::sample(vec3 from, vec2 u) const {
    const double power = u.x * powerBefore_.back();
    const auto next = std::upper_bound(powerBefore_.begin() + 1, powerBefore_.end() - 1, power);
    const float across = std::sqrt(float((power - next[-1]) / (next[0] - next[-1] + 1e-300)));
    const std::uint32_t triangle = triangles_[next - powerBefore_.begin() - 1];

    Hit hit{triangle, across * vec2(u.y, 1.0f - u.y), 0.0f, stage_.scene().mesh->planeOf(triangle)};
    const vec3 corner = stage_.scene().mesh->positions[stage_.scene().mesh->triangles[triangle].x];
    const SurfacePoint point = stage_.surfaceAt(hit, kernels::unit(corner - from));
    hit.distance = distance(from, point.position);
    const Ray ray{from, kernels::unit(point.position - from)};
    const float arriving = stage_.opacityAt(hit) * stage_.transmittance(ray, 0.9999f * hit.distance);
    return {ray.direction, arriving * stage_.finishAt(point).emission, density(hit, ray.direction)};
}

float Emitters::density(const Hit& hit, vec3 direction) const {
    const float cosine = -dot(facing(hit.plane, direction), direction);
    return brightnessOf(hit.triangle) / float(powerBefore_.back()) * hit.distance * hit.distance / (cosine + 1e-9f) +
           kernels::tiny;
}

} // namespace matchlight
