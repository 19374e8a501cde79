#include "render/rays/stage.h"

#include <utility>

namespace matchlight {

Stage::Stage(Scene scene) : scene_(std::move(scene)), veils_(scene_), intersector_(*scene_.mesh) {}

Hit Stage::cast(const Ray& ray, float from) const {
    for (;;) {
        const Hit hit = intersector_.nearest(ray, from, std::numeric_limits<float>::infinity());
        if (!hit || opacityAt(hit) > 0.0f) {
            return hit;
        }
        from = justPast(hit);
    }
}

HitPacket Stage::cast(const RayPacket& rays) const {
    HitPacket hits = intersector_.nearest(rays);
    for (std::size_t i = 0; i < raysPerPacket && !veils_.veils.empty(); ++i) {
        if (hits[i] && opacityAt(hits[i]) == 0.0f) {
            hits[i] = castPast(rays[i], hits[i]);
        }
    }
    return hits;
}

float Stage::transmittance(const Ray& ray, float distance) const {
    if (!intersector_.blocked(ray, distance)) {
        return 1.0f;
    }
    float share = veils_.veils.empty() ? 0.0f : 1.0f;
    for (float from = 0.0f; share > 0.0f;) {
        const Hit hit = intersector_.nearest(ray, from, distance);
        if (!hit) {
            break;
        }
        share *= 1.0f - opacityAt(hit);
        from = justPast(hit);
    }
    return share;
}

SurfacePoint Stage::surfaceAt(const Hit& hit, vec3 direction) const {
    const Mesh& mesh = *scene_.mesh;
    const uvec3 corners = mesh.triangles[hit.triangle];
    const auto interpolated = [&](const auto& values) {
        const auto& first = values[corners.x];
        return first + hit.barycentric.x * (values[corners.y] - first) +
               hit.barycentric.y * (values[corners.z] - first);
    };
    const vec3 faceNormal = facing(hit.plane, direction);

    vec3 normal = kernels::unit(interpolated(mesh.normals));
    normal *= dot(normal, faceNormal) < 0.0f ? -1.0f : 1.0f;
    // A flat surface has no smooth normal, and near an outline one can turn away from the ray.
    if (dot(normal, direction) > -1e-3f) {
        normal = faceNormal;
    }

    const float lift = kernels::clearanceOf(triangle(hit.triangle), faceNormal);
    return {interpolated(mesh.positions) + lift * faceNormal, faceNormal, normal, interpolated(mesh.uvs),
            mesh.materialOfTriangle[hit.triangle]};
}

Finish Stage::finishAt(const SurfacePoint& point) const {
    Finish finish = scene_.materials[point.material].finishAt(point.uv);
    finish.alpha = glm::clamp(finish.alpha, kernels::narrowestLobe, 1.0f);
    return finish;
}

} // namespace matchlight
