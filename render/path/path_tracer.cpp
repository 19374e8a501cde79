#include "render/path/path_tracer.h"

#include "core/scene/props.h"
#include "core/terrain/terrain.h"
#include "render/base/parallel.h"
#include "render/shading/emitters.h"
#include "render/shading/lamps.h"
#include "render/shading/lobe.h"

#include <algorithm>
#include <vector>

namespace matchlight {
namespace {

/// A surface point with its material, as seen along a path.
class Vertex {
public:
    Vertex(const SurfacePoint& point, const Finish& finish, vec3 toEye)
        : point_(point), finish_(finish), toEye_(toEye), matte_(Lobe::matte(point.normal)),
          gloss_(Lobe::gloss(point.normal, toEye, finish.alpha)) {
        if (kernels::largest(finish.specular) > 0.0f) {
            const float gloss = kernels::largest(lobeAlbedo(finish.specular, finish.alpha, dot(point.normal, toEye)));
            const float matte = kernels::largest(finish.albedo) * kernels::matteShare(finish.specular);
            glossChance_ = std::clamp(gloss / (gloss + matte + kernels::tiny), 0.1f, 0.95f);
        }
    }

    [[nodiscard]] vec3 position() const { return point_.position; }

    [[nodiscard]] vec3 reflected(kernels::Incidence light) const {
        const auto [matte, gloss] =
            kernels::reflectionOf(finish_.specular, finish_.alpha, point_.normal, toEye_, light);
        return matte * finish_.albedo + gloss;
    }

    [[nodiscard]] vec3 scatter(float choice, vec2 u) const {
        return (choice < glossChance_ ? gloss_ : matte_).sample(kernels::discPoint(u)).direction;
    }

    [[nodiscard]] float density(vec3 direction) const {
        return glm::mix(matte_.density(direction), gloss_.density(direction), glossChance_) + kernels::tiny;
    }

private:
    SurfacePoint point_;
    Finish finish_;
    vec3 toEye_;
    Lobe matte_;
    Lobe gloss_;
    float glossChance_ = 0.0f;
};

class PathTracer {
public:
    PathTracer(const Stage& stage, const Rig& rig)
        : stage_(stage), emitters_(stage), lighting_(rig.lights),
          maxBounces_(rig.method == LightingMethod::Direct ? 1 : 256) {}

    /// `firstScatter` picks the first bounce's direction, which gains most from an even spread.
    [[nodiscard]] vec3 radiance(Ray ray, vec2 firstScatter, Random& random) const {
        vec3 sum(0.0f);
        vec3 throughput(1.0f);
        float density = 0.0f; // Of the ray's direction, after the first bounce.
        for (int bounce = 0;; ++bounce) {
            Hit hit = stage_.throughGlass(ray, stage_.cast(ray), random);
            if (const auto& terrain = stage_.scene().terrain;
                bounce == 0 && terrain && terrain->isCloud(hit.triangle)) {
                hit = stage_.throughGlass(ray, stage_.castPast(ray, hit), random);
            }
            if (ray.direction.y > 0.0f) {
                // A fill sky reaches a surface through anything, but does not show through it.
                sum += throughput *
                       ((hit ? vec3(0.0f) : lighting_.keySky) + (hit && bounce == 0 ? vec3(0.0f) : lighting_.fillSky));
            }
            if (!hit) {
                return sum;
            }
            const SurfacePoint point = stage_.surfaceAt(hit, ray.direction);
            const Finish finish = stage_.finishAt(point);
            if (emitters_.glows(hit)) {
                const float share = bounce == 0 ? 1.0f : density / (density + emitters_.density(hit, ray.direction));
                sum += throughput * finish.emission * share;
            }
            if (bounce == maxBounces_) {
                return sum;
            }

            const Vertex vertex(point, finish, -ray.direction);
            sum += throughput * (lampLight(vertex, random) + glowLight(vertex, random));

            const float choice = random.share();
            ray = {point.position, vertex.scatter(choice, bounce == 0 ? firstScatter : random.point())};
            density = vertex.density(ray.direction);
            throughput *= vertex.reflected({ray.direction, 1.0f / density});
            const float survival = std::min(kernels::largest(throughput) * (bounce == 0 ? 100.0f : 4.0f), 1.0f);
            if (random.share() >= survival) {
                return sum;
            }
            // At grazing angles a white glTF material returns more than it gets, which would grow without end in a
            // crevice.
            throughput = min(throughput / survival, 8.0f);
        }
    }

private:
    /// A terrain is a piece of the Earth, the rest of which hides a sun below the horizon.
    [[nodiscard]] bool hasSet(const kernels::Lamp& lamp, vec3 span) const {
        return stage_.scene().terrain && lamp.shape == kernels::sunLamp && lamp.castsShadows != 0 && span.y <= 0.0f;
    }

    [[nodiscard]] vec3 lampLight(const Vertex& vertex, Random& random) const {
        vec3 sum(0.0f);
        for (const auto& [lamp, strength] : lighting_.lamps) {
            const vec3 span = kernels::spanToLampPoint(lamp, vertex.position(), stage_.reach(), random.point());
            const vec3 light =
                vertex.reflected(lamp.shape == kernels::areaLamp ? kernels::areaIncidence(lamp, span)
                                                                 : kernels::incidenceAt(lamp, vertex.position(), 0.0f));
            if (kernels::largest(light) > 0.0f && !hasSet(lamp, span)) {
                const Ray ray{vertex.position(), kernels::unit(span)};
                sum += light * strength * (lamp.castsShadows != 0 ? stage_.transmittance(ray, length(span)) : 1.0f);
            }
        }
        return sum;
    }

    [[nodiscard]] vec3 glowLight(const Vertex& vertex, Random& random) const {
        if (emitters_.empty()) {
            return vec3(0.0f);
        }
        const Emitters::Sample glow = emitters_.sample(vertex.position(), random.point());
        return glow.radiance *
               vertex.reflected({glow.direction, 1.0f / (glow.density + vertex.density(glow.direction))});
    }

    const Stage& stage_;
    Emitters emitters_;
    Lighting lighting_;
    int maxBounces_;
};

} // namespace

Image tracePaths(const Stage& stage, const Rig& rig, ImageSize size, int samplesPerPixel, const Progress& progress,
                 std::uint32_t seed, const std::function<bool(ivec2)>& wanted) {
    if (!stage.scene().props.empty()) {
        return tracePaths(Stage(withPropsMerged(stage.scene(), rig.poses)), rig, size, samplesPerPixel, progress, seed,
                          wanted);
    }
    const PathTracer tracer(stage, rig);
    const Projection projection(stage.scene().camera, size);
    Image image(size);
    Phase{progress, "Tracing paths"}.forEach(size.height, [&](std::size_t y) {
        for (int x = 0; x < size.width; ++x) {
            progress.throwIfCancelled();
            if (wanted && !wanted({x, y})) {
                continue;
            }
            Random random(y * size.width + x, seed);
            const vec2 pixelShift = random.point();
            const vec2 scatterShift = random.point();
            glm::dvec3 sum(0.0);
            for (int i = 0; i < samplesPerPixel; ++i) {
                const Ray ray = projection.rayThrough(vec2(x, y) + fract(pixelShift + kernels::evenPoint(i)));
                const vec2 lattice = kernels::latticePoint(i, samplesPerPixel, vec2(0.0f));
                sum += tracer.radiance(ray, fract(scatterShift + lattice), random);
            }
            image.at(x, int(y)) = sum / double(samplesPerPixel);
        }
    });
    return image;
}

} // namespace matchlight
