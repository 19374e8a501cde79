#include "render/view/view_points.h"

#include "core/terrain/terrain.h"
#include "render/shading/lobe.h"

#include <algorithm>

namespace matchlight {
namespace {

/// In sixteenths of a pixel from its centre. No two share a row or a column.
constexpr std::array<vec2, 8> subpixels{{{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}}};
constexpr float roughestMirror = 0.02f;
constexpr float faintestShare = 0.002f / subpixels.size();
constexpr int deepestReflection = 6;

/// A camera ray on its way through glass and mirrors.
struct Sight {
    Ray ray;
    vec3 share;
    float travelled = 0.0f; ///< Before the ray's origin.
    int reflections = 0;
};

/// Collects the surfaces of one pixel at a time.
class PixelTracer {
public:
    PixelTracer(const Stage& stage, const Projection& projection) : stage_(stage), projection_(projection) {}

    void trace(ivec2 pixel, std::span<const Ray> rays, std::span<const Hit> hits) {
        groups_.clear();
        backdrop_ = {vec3(0.0f), 0.0f};
        pixel_ = pixel;
        if (isPlain(hits)) {
            // Most pixels lie inside one untextured triangle, and one look at it serves for all their rays.
            Hit middle = hits[0];
            middle.barycentric = 0.5f * (hits[0].barycentric + hits[1].barycentric);
            follow({projection_.rayThrough(vec2(pixel) + 0.5f), vec3(1.0f)}, middle);
            return;
        }
        for (std::size_t i = 0; i < hits.size(); ++i) {
            follow({rays[i], vec3(1.0f / subpixels.size())}, hits[i]);
        }
    }

    [[nodiscard]] kernels::Backdrop backdrop() const { return backdrop_; }

    void appendPoints(std::vector<ViewPoint>& points) const {
        for (const Group& group : groups_) {
            points.push_back(meanOf(group));
        }
    }

private:
    /// Hits that are shaded as one. Sums are weighted by brightest share.
    struct Group {
        Hit hit;
        SurfacePoint first;
        int reflections;
        float footprint;
        float weight = 0.0f;
        float alpha = 0.0f;
        vec3 offset{0.0f}, faceNormal{0.0f}, normal{0.0f}, toEye{0.0f}, specular{0.0f};
        vec3 share{0.0f}, albedo{0.0f};
        std::array<vec3, subpixels.size()> offsets{};
        std::size_t count = 0;
    };

    [[nodiscard]] bool isPlain(std::span<const Hit> hits) const {
        if (!hits[0] || !std::ranges::all_of(hits, [&](const Hit& hit) { return hit.triangle == hits[0].triangle; })) {
            return false;
        }
        const Material& material = stage_.scene().materials[stage_.scene().mesh->materialOfTriangle[hits[0].triangle]];
        return material.opacity >= 1.0f && material.finish.alpha > roughestMirror && !material.albedoMap &&
               !material.emissionMap && !material.metalRoughMap && !material.cutoutMap;
    }

    void follow(Sight sight, Hit hit) {
        const Terrain* terrain = sight.reflections == 0 ? stage_.scene().terrain.get() : nullptr;
        for (; hit; hit = stage_.castPast(sight.ray, hit)) {
            if (terrain != nullptr && terrain->isCloud(hit.triangle)) {
                continue;
            }
            const float opacity = stage_.opacityAt(hit);
            meet({sight.ray, sight.share * opacity, sight.travelled + hit.distance, sight.reflections}, hit);
            sight.share *= 1.0f - opacity;
            if (kernels::largest(sight.share) < faintestShare) {
                return;
            }
        }
        if (sight.ray.direction.y > 0.0f) {
            backdrop_.sky += dot(sight.share, vec3(1.0f / 3.0f));
        }
    }

    void meet(const Sight& sight, const Hit& hit) {
        const SurfacePoint point = stage_.surfaceAt(hit, sight.ray.direction);
        const Finish finish = stage_.finishAt(point);
        backdrop_.glow += sight.share * finish.emission;

        Group& group = groupFor(hit, point, sight);
        const float weight = kernels::largest(sight.share) + kernels::tiny;
        group.offsets[group.count++] = point.position - group.first.position;
        group.weight += weight;
        group.offset += weight * (point.position - group.first.position);
        group.faceNormal += weight * point.faceNormal;
        group.normal += weight * point.normal;
        group.toEye -= weight * sight.ray.direction;
        group.specular += weight * finish.specular;
        group.alpha += weight * finish.alpha;
        group.share += sight.share;
        group.albedo += sight.share * finish.albedo;

        if (finish.alpha <= roughestMirror && sight.reflections < deepestReflection) {
            const vec3 share = sight.share * kernels::fresnel(finish.specular, -dot(sight.ray.direction, point.normal));
            const Ray ray{point.position, reflect(sight.ray.direction, point.normal)};
            if (kernels::largest(share) >= faintestShare) {
                follow({ray, share, sight.travelled, sight.reflections + 1}, stage_.cast(ray));
            }
        }
    }

    Group& groupFor(const Hit& hit, const SurfacePoint& point, const Sight& sight) {
        for (Group& group : groups_) {
            const SurfacePoint& first = group.first;
            if (first.material == point.material && group.reflections == sight.reflections &&
                group.count < subpixels.size() && dot(first.faceNormal, point.faceNormal) > 0.8f &&
                std::abs(dot(point.position - first.position, first.faceNormal + point.faceNormal)) < group.footprint) {
                return group;
            }
        }
        const float cosAxis = 1.0f / length(projection_.toCorner + float(pixel_.x) * projection_.stepRight +
                                            float(pixel_.y) * projection_.stepDown);
        const float footprint = sight.travelled * cosAxis * length(projection_.stepRight);
        return groups_.emplace_back(Group{hit, point, sight.reflections, footprint});
    }

    /// Where the group's shadow rays start, from its first hit.
    [[nodiscard]] static vec3 middleOf(const Group& group) {
        const vec3 mean = group.offset / group.weight;
        const auto offsets = std::span(group.offsets).first(group.count);
        if (group.count < subpixels.size()) {
            // The mean may lie inside whatever parts the hits.
            return *std::ranges::min_element(offsets, {},
                                             [&](vec3 offset) { return dot(offset - mean, offset - mean); });
        }
        // It lies under a curved surface, so it is lifted clear of the bumps, and of those between the hits.
        const vec3 up = normalize(group.faceNormal / group.weight);
        const auto [lowest, highest] = std::ranges::minmax(offsets, {}, [&](vec3 offset) { return dot(offset, up); });
        return mean + up * dot((highest - mean) + 2.0f * (highest - lowest), up);
    }

    [[nodiscard]] ViewPoint meanOf(const Group& group) const {
        ViewPoint point{.hit = group.hit,
                        .position = group.first.position + middleOf(group),
                        .faceNormal = normalize(group.faceNormal / group.weight),
                        .normal = kernels::unit(group.normal / group.weight),
                        .toEye = kernels::unit(group.toEye / group.weight),
                        .share = group.share,
                        .albedo = group.albedo,
                        .specular = group.specular / group.weight,
                        .alpha = group.alpha / group.weight,
                        .lobeTint = vec3(0.0f),
                        .footprint = group.footprint,
                        .pixel = pixel_,
                        .whole = groups_.size() == 1 && group.weight > 0.99f,
                        .mirrored = group.reflections > 0};
        if (kernels::largest(point.specular) > 0.0f && point.alpha > roughestMirror) {
            point.lobeTint = point.share * lobeAlbedo(point.specular, point.alpha, dot(point.normal, point.toEye));
        }
        // A highlight narrower than the pixel would sparkle as its light moves, so the lobe is widened by how far the
        // normal and the line of sight turn across the pixel.
        const float turning = std::max(1.0f - dot(group.normal, group.normal) / kernels::square(group.weight), 0.0f);
        point.alpha = std::sqrt(
            std::min(point.alpha * point.alpha + turning + dot(projection_.stepRight, projection_.stepRight), 1.0f));
        return point;
    }

    const Stage& stage_;
    const Projection& projection_;
    ivec2 pixel_{};
    std::vector<Group> groups_;
    kernels::Backdrop backdrop_{};
};

} // namespace

std::vector<Tile> tilesOf(ImageSize size) {
    std::vector<Tile> tiles;
    for (int y = 0; y < size.height; y += tileSide) {
        for (int x = 0; x < size.width; x += tileSide) {
            tiles.push_back({{x, y}, min(ivec2(size.width - x, size.height - y), tileSide)});
        }
    }
    return tiles;
}

TracedTile traceTile(const Stage& stage, const Projection& projection, Tile tile) {
    constexpr int pixelsPerPacket = raysPerPacket / subpixels.size();
    TracedTile traced;
    PixelTracer tracer(stage, projection);
    for (int y = 0; y < tile.extent.y; ++y) {
        for (int left = 0; left < tile.extent.x; left += pixelsPerPacket) {
            RayPacket rays;
            for (std::size_t i = 0; i < raysPerPacket; ++i) {
                const vec2 pixel = tile.corner + ivec2(left + i / subpixels.size(), y);
                rays[i] = projection.rayThrough(pixel + 0.5f + subpixels[i % subpixels.size()] / 16.0f);
            }
            const HitPacket hits = stage.cast(rays);
            for (int x = left; x < std::min(left + pixelsPerPacket, tile.extent.x); ++x) {
                const std::size_t first = (x - left) * subpixels.size();
                tracer.trace(tile.corner + ivec2(x, y), std::span(rays).subspan(first, subpixels.size()),
                             std::span(hits).subspan(first, subpixels.size()));
                tracer.appendPoints(traced.points);
                if (const kernels::Backdrop backdrop = tracer.backdrop();
                    backdrop.sky + kernels::largest(backdrop.glow) > 0.0f) {
                    traced.backdrop.resize(std::size_t(tileSide) * tileSide, {vec3(0.0f), 0.0f});
                    traced.backdrop[y * tileSide + x] = backdrop;
                }
            }
        }
    }
    return traced;
}

} // namespace matchlight
