#include "render/probes/placement.h"

#include "render/probes/probe_net.h"
#include "render/rays/stage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace matchlight {
namespace {

constexpr std::size_t candidatesPerProbe = 8;
constexpr float tolerableError = 0.02f;

/// The light on the six faces of a small cube.
using AmbientCube = std::array<vec3, 6>;

/// A place at which the net is tested, and where a probe may go.
struct Candidate {
    vec3 position;
    float importance = 1.0f;
    AmbientCube light{};
    float gap = std::numeric_limits<float>::infinity(); ///< To the nearest probe.
};

struct Airspace {
    std::vector<Candidate> candidates;
    float depth; ///< Of most of the view, in metres.
};

/// Points on lines of sight, crowded towards the surfaces at their ends, where light changes fastest.
Airspace airspaceInView(const Stage& stage, float aspect, std::size_t count) {
    const vec2 size(1000.0f * aspect, 1000.0f);
    const Projection projection(stage.scene().camera, {int(size.x), int(size.y)});
    Random random(count, 4);
    std::vector<std::pair<Ray, Hit>> sights;
    std::vector<float> depths;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Ray ray = projection.rayThrough(size * (1.1f * kernels::evenPoint(i) - 0.05f));
        if (const Hit hit = sights.emplace_back(ray, stage.throughGlass(ray, stage.sight(ray), random)).second) {
            depths.push_back(hit.distance);
        }
    }
    std::ranges::sort(depths);
    // Ground that runs to the horizon must not stretch the net.
    Airspace airspace{.depth = depths.empty() ? stage.reach() : depths[depths.size() * 4 / 5]};
    for (const auto& [ray, hit] : sights) {
        const float end = hit ? std::min(hit.distance, 2.0f * airspace.depth) : airspace.depth;
        const vec3 position = ray.origin + end * (0.99f - 0.85f * kernels::square(random.share())) * ray.direction;
        // Props mostly stand on something.
        const Hit ground = stage.cast(Ray{position, {0.0f, -1.0f, 0.0f}});
        const float lowness =
            ground ? 1.0f / (1.0f + kernels::square(ground.distance / (0.2f * airspace.depth))) : 0.0f;
        airspace.candidates.push_back({position, 0.1f + lowness});
    }
    return airspace;
}

/// What a ray sees under a pale sky and a red, a green and a blue lamp. They do not fade with distance, since a hot
/// spot would draw probes that no other rig needs.
vec3 trialRadiance(const Stage& stage, const std::array<vec3, 3>& lamps, const Ray& ray, Random& random) {
    const Hit hit = stage.throughGlass(ray, stage.cast(ray), random);
    if (!hit) {
        return vec3(ray.direction.y > 0.0f ? 0.5f : 0.0f);
    }
    const SurfacePoint point = stage.surfaceAt(hit, ray.direction);
    vec3 light(0.2f);
    for (int channel = 0; channel < 3; ++channel) {
        const vec3 span = lamps[channel] - point.position;
        if (const float cosine = dot(kernels::unit(span), point.normal); cosine > 0.0f) {
            light[channel] += cosine * stage.transmittance({point.position, kernels::unit(span)}, length(span));
        }
    }
    return light * stage.finishAt(point).albedo;
}

AmbientCube trialLightAt(const Stage& stage, const std::array<vec3, 3>& lamps, vec3 position, Random random) {
    constexpr std::uint32_t side = 11;
    AmbientCube cube{};
    for (std::uint32_t texel = 0; texel < side * side; ++texel) {
        const vec3 direction = kernels::texelDirection(texel, side);
        const vec3 radiance = trialRadiance(stage, lamps, {position, direction}, random);
        for (int axis = 0; axis < 3; ++axis) {
            cube[2 * axis + int(direction[axis] < 0.0f)] += std::abs(direction[axis]) * radiance;
        }
    }
    return cube;
}

class NetGrower {
public:
    NetGrower(const Stage& stage, Airspace airspace)
        : stage_(stage), candidates_(std::move(airspace.candidates)), margin_(0.003f * airspace.depth) {
        add(*std::ranges::max_element(candidates_, {}, &Candidate::importance));
    }

    std::vector<kernels::Probe> probes;

    /// Adds up to `count` probes, well apart. Returns whether any was needed.
    bool grow(std::size_t count) {
        const kernels::ProbeNet net(probes);
        std::vector<std::pair<float, std::size_t>> wanted;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            if (const float error = errorAt(net, candidates_[i]);
                error > tolerableError && candidates_[i].gap > margin_) {
                // An error in a wide gap is felt over more of the room, and is less likely to be the rays' noise.
                wanted.emplace_back(error * candidates_[i].importance * candidates_[i].gap, i);
            }
        }
        std::ranges::sort(wanted, std::greater());
        std::vector<float> gapsBefore(candidates_.size());
        std::ranges::transform(candidates_, gapsBefore.begin(), &Candidate::gap);
        for (const auto& [urgency, i] : wanted) {
            if (probes.size() < net.probes.size() + count && candidates_[i].gap == gapsBefore[i]) {
                add(candidates_[i]);
            }
        }
        return !wanted.empty();
    }

private:
    void add(const Candidate& chosen) {
        probes.push_back(probeAt(stage_, chosen.position, margin_));
        lights_.push_back(chosen.light);
        for (Candidate& candidate : candidates_) {
            candidate.gap = std::min(candidate.gap, distance(candidate.position, probes.back().position));
        }
    }

    [[nodiscard]] float errorAt(const kernels::ProbeNet& net, const Candidate& candidate) const {
        const kernels::ProbeBlend blend = net.probesAt(candidate.position);
        vec3 difference(0.0f);
        vec3 total(kernels::tiny);
        for (std::size_t face = 0; face < candidate.light.size(); ++face) {
            vec3 estimate(0.0f);
            for (int corner = 0; corner < 4; ++corner) {
                estimate += blend.weights[corner] * lights_[blend.probes[corner]][face];
            }
            difference += abs(estimate - candidate.light[face]);
            total += 0.5f * (estimate + candidate.light[face]);
        }
        return dot(difference, vec3(1.0f)) / dot(total, vec3(1.0f));
    }

    const Stage& stage_;
    std::vector<Candidate> candidates_;
    float margin_;
    std::vector<AmbientCube> lights_; ///< Of each probe.
};

} // namespace

kernels::Probe probeAt(const Stage& stage, vec3 position, float margin) {
    kernels::Probe probe{position, margin};
    for (std::uint32_t texel = 0; texel < std::size(probe.walls); ++texel) {
        const Ray ray{position, kernels::texelDirection(texel, kernels::wallMapSide)};
        Hit hit = stage.cast(ray);
        while (hit && stage.opacityAt(hit) < 0.5f) {
            hit = stage.castPast(ray, hit);
        }
        const vec3 normal = hit ? facing(hit.plane, ray.direction) : vec3(0.0f);
        probe.walls[texel] = vec4(normal, hit ? -hit.distance * dot(normal, ray.direction) : margin);
    }
    return probe;
}

std::vector<kernels::Probe> placeProbes(const Stage& stage, float aspect, std::size_t most, const Phase& phase) {
    Airspace airspace = airspaceInView(stage, aspect, most * candidatesPerProbe);
    std::vector<Candidate>& candidates = airspace.candidates;
    // Between the candidates and the eye is open air too, and further from the walls.
    const auto lampNear = [&](std::size_t i) {
        return mix(candidates[i].position, stage.scene().camera.position, 0.25f);
    };
    const std::array lamps{lampNear(1), lampNear(2), lampNear(3)};
    phase.forEach(candidates.size(), [&](std::size_t i) {
        candidates[i].light = trialLightAt(stage, lamps, candidates[i].position, Random(i, 5));
    });

    NetGrower net(stage, std::move(airspace));
    while (net.probes.size() < most && net.grow(std::min(net.probes.size() / 3 + 1, most - net.probes.size()))) {
        phase.progress.throwIfCancelled();
    }
    return std::move(net.probes);
}

} // namespace matchlight
