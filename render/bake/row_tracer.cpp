#include "render/bake/row_tracer.h"

#include "render/rays/coherent_order.h"

#include <cmath>

namespace matchlight {
namespace {

/// Rays aimed at glowing triangles, for each ray of the even spread.
constexpr float aimedShare = 1.0f / 16.0f;

/// A sunflower spiral, ordered so that the rays of a packet run side by side.
std::vector<vec2> spiralOf(std::uint32_t count) {
    std::vector<vec2> points(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        points[i] = kernels::discPoint(kernels::latticePoint(i, count, {0.5f, 0.0f}));
    }
    orderCoherently(std::span(points), raysPerPacket, [](vec2 disc) {
        return Lobe::matte({0.0f, 0.0f, 1.0f}).sample(disc).direction;
    });
    return points;
}

} // namespace

RowTracer::RowTracer(const Stage& stage, const PatchFinder& finder, std::span<const std::uint32_t> rayCounts)
    : stage_(stage), finder_(finder), emitters_(stage) {
    for (const std::uint32_t count : rayCounts) {
        if (!patterns_.contains(count)) {
            patterns_[count] = spiralOf(count);
        }
    }
}

kernels::Outlook RowTracer::trace(const RowGazes& gazes, std::uint32_t rayCount, Random random,
                                  std::vector<RowEntry>& entries) const {
    const std::vector<vec2>& pattern = patterns_.at(rayCount);
    const vec2 turn = kernels::discPoint({1.0f, random.share()});
    kernels::Outlook outlook{aimAtEmitters(gazes, rayCount, random), 0.0f, vec3(0.0f), 0.0f};
    double total = 0.0;
    entries.clear();
    for (std::size_t first = 0; first < rayCount; first += raysPerPacket) {
        RayPacket rays;
        std::array<float, raysPerPacket> weights{};
        const std::uint32_t shuffle = random.below(raysPerPacket);
        for (std::size_t lane = 0; lane < raysPerPacket; ++lane) {
            const vec2 disc = pattern[first + (lane ^ shuffle)];
            const auto [direction, weight] = gazes[lane].lobe.sample(disc.x * turn + disc.y * vec2(-turn.y, turn.x));
            rays[lane] = {gazes[lane].origin, direction};
            weights[lane] = weight;
        }

        const HitPacket hits = stage_.cast(rays);
        std::array<Features, raysPerPacket> features{};
        for (std::size_t lane = 0; lane < raysPerPacket; ++lane) {
            const Ray& ray = rays[lane];
            const float skyward = ray.direction.y > 0.0f ? weights[lane] : 0.0f;
            total += weights[lane];
            outlook.wholeSky += skyward;
            const Hit hit = stage_.throughGlass(ray, hits[lane], random);
            if (!hit) {
                outlook.openSky += skyward;
                weights[lane] = 0.0f;
                continue;
            }
            features[lane] = finder_.featuresAt(ray, hit);
            if (emitters_.glows(hit)) {
                const float density = gazes[lane].lobe.density(ray.direction);
                outlook.glow += stage_.finishAt(stage_.surfaceAt(hit, ray.direction)).emission * weights[lane] *
                                density / (density + aimedShare * emitters_.density(hit, ray.direction));
            }
        }

        const auto patches = finder_.leaves.find(features);
        for (std::size_t lane = 0; lane < raysPerPacket; ++lane) {
            if (weights[lane] > 0.0f) {
                entries.push_back({patches[lane], weights[lane]});
            }
        }
    }

    const float scale = 1.0f / (float(total) + kernels::tiny);
    for (RowEntry& entry : entries) {
        entry.weight *= scale;
    }
    return {outlook.glow * scale, outlook.openSky * scale, vec3(0.0f), outlook.wholeSky * scale};
}

// Small emitters are found by aiming and large ones by the even spread; the balance heuristic weighs the two.
vec3 RowTracer::aimAtEmitters(const RowGazes& gazes, std::uint32_t rayCount, Random& random) const {
    vec3 sum(0.0f);
    const auto count = std::uint32_t(emitters_.empty() ? 0.0f : aimedShare * float(rayCount));
    const vec2 shift = random.point();
    for (std::uint32_t i = 0; i < count; ++i) {
        const Gaze& gaze = gazes[i % gazes.size()];
        const Emitters::Sample glow = emitters_.sample(gaze.origin, kernels::latticePoint(i, count, shift));
        sum += glow.radiance * gaze.lobe.reflectance(glow.direction) /
               (gaze.lobe.density(glow.direction) + aimedShare * glow.density);
    }
    return sum;
}

} // namespace matchlight
