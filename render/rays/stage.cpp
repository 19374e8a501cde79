#include "render/rays/stage.h"

#include "core/terrain/terrain.h"

#include <utility>

namespace matchlight {
namespace {

/// Leans a shading normal as the material's normal map says. From behind, a bump is a dent.
vec3 withRelief(const SurfacePoint& point, const Material& material, const Mesh& mesh, uvec3 corners) {
    const vec3 edge1 = mesh.positions[corners.y] - mesh.positions[corners.x];
    const vec3 edge2 = mesh.positions[corners.z] - mesh.positions[corners.x];
    const vec2 step1 = mesh.uvs[corners.y] - mesh.uvs[corners.x];
    const vec2 step2 = mesh.uvs[corners.z] - mesh.uvs[corners.x];
    const float side =
        glm::sign(dot(cross(edge1, edge2), point.faceNormal)) * glm::sign(step1.x * step2.y - step1.y * step2.x);
    const auto tangent = [&](vec3 along) {
        const vec3 level = along - dot(along, point.normal) * point.normal;
        return level == vec3(0.0f) ? level : side * facing(level, -level);
    };
    const vec3 lean = material.mappedNormalAt(point.uv);
    return kernels::unit(lean.x * tangent(step2.y * edge1 - step1.y * edge2) +
                         lean.y * tangent(step1.x * edge2 - step2.x * edge1) + lean.z * point.normal);
}

} // namespace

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

Hit Stage::sight(const Ray& ray) const {
    const Hit hit = cast(ray);
    return hit && scene_.terrain && scene_.terrain->isCloud(hit.triangle) ? castPast(ray, hit) : hit;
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
    SurfacePoint point{interpolated(mesh.positions) + lift * faceNormal,
                       faceNormal,
                       normal,
                       interpolated(mesh.uvs),
                       mesh.materialOfTriangle[hit.triangle],
                       mesh.tints.empty() ? vec3(1.0f) : interpolated(mesh.tints)};
    if (const Material& material = scene_.materials[point.material]; material.normalMap) {
        const vec3 leaning = withRelief(point, material, mesh, corners);
        point.normal = dot(leaning, direction) < -1e-3f && dot(leaning, faceNormal) > 0.0f ? leaning : normal;
    }
    return point;
}

Finish Stage::finishAt(const SurfacePoint& point) const {
    Finish finish = scene_.materials[point.material].finishAt(point.uv, point.tint);
    finish.alpha = glm::clamp(finish.alpha, kernels::narrowestLobe, 1.0f);
    return finish;
}

} // namespace matchlight
