#pragma once

#include "core/scene/scene.h"
#include "render/rays/embree.h"
#include "render/rays/random.h"
#include "render/rays/veils.h"

#include <limits>

namespace matchlight {

/// A point of a surface, on the side from which it was reached.
struct SurfacePoint {
    vec3 position;   ///< Lifted just clear of the triangle, so that rays can start here.
    vec3 faceNormal; ///< Of the triangle.
    vec3 normal;     ///< For shading.
    vec2 uv;
    std::uint32_t material;
    vec3 tint{1.0f}; ///< The vertex colour.
};

/// The unit normal of a plane, on the side that a ray along `direction` meets.
[[nodiscard]] inline vec3 facing(vec3 plane, vec3 direction) {
    const vec3 scaled = plane / kernels::largest(abs(plane)); // A tiny triangle's squared length would underflow.
    return scaled * ((dot(scaled, direction) > 0.0f ? -1.0f : 1.0f) / length(scaled));
}

/// A scene made ready for rays. It never changes, so any thread may use it.
class Stage {
public:
    explicit Stage(Scene scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Veils& veils() const { return veils_; }
    /// Metres from anywhere in the scene to beyond it.
    [[nodiscard]] float reach() const { return 1.01f * scene_.mesh->bounds.diagonal(); }

    /// The nearest surface, glass included and cut-out holes not.
    [[nodiscard]] Hit cast(const Ray& ray, float from = 0.0f) const;
    [[nodiscard]] HitPacket cast(const RayPacket& rays) const;
    /// The same, but past clouds, which the camera does not see.
    [[nodiscard]] Hit sight(const Ray& ray) const;
    /// The next surface behind a hit.
    [[nodiscard]] Hit castPast(const Ray& ray, const Hit& hit) const { return cast(ray, justPast(hit)); }
    /// Where a ray that met `hit` comes to rest, passing each pane of glass by chance.
    [[nodiscard]] Hit throughGlass(const Ray& ray, Hit hit, Random& random) const {
        while (hit && isVeil(hit) && random.share() >= opacityAt(hit)) {
            hit = castPast(ray, hit);
        }
        return hit;
    }
    /// The share of light that gets `distance` metres along the ray.
    [[nodiscard]] float transmittance(const Ray& ray, float distance = std::numeric_limits<float>::infinity()) const;

    [[nodiscard]] float opacityAt(const Hit& hit) const {
        return isVeil(hit) ? veils_.opacityAt(veils_.veilOfTriangle[hit.triangle], hit.barycentric) : 1.0f;
    }
    [[nodiscard]] kernels::ShadowTriangle triangle(std::uint32_t index) const {
        const Mesh& mesh = *scene_.mesh;
        const uvec3 corners = mesh.triangles[index];
        const vec3 corner = mesh.positions[corners.x];
        return {.corner = corner,
                .veil = veils_.veilOfTriangle[index],
                .edge1 = mesh.positions[corners.y] - corner,
                .index = index,
                .edge2 = mesh.positions[corners.z] - corner};
    }
    /// `direction` is that of the ray which made the hit.
    [[nodiscard]] SurfacePoint surfaceAt(const Hit& hit, vec3 direction) const;
    [[nodiscard]] Finish finishAt(const SurfacePoint& point) const;

private:
    [[nodiscard]] bool isVeil(const Hit& hit) const {
        return !veils_.veils.empty() && veils_.veilOfTriangle[hit.triangle] != kernels::noVeil;
    }
    static float justPast(const Hit& hit) { return hit.distance * 1.00001f + 1e-6f; }

    Scene scene_;
    Veils veils_;
    Intersector intersector_;
};

} // namespace matchlight
