#include "render/probes/placement.h"
#include "render/probes/probe_net.h"
#include "tests/render/sets.h"

#include <algorithm>

namespace matchlight {
namespace {

using kernels::ProbeNet;

vec3 randomPoint(Random& random, float halfSide = 1.0f) {
    return halfSide * (2.0f * vec3{random.share(), random.share(), random.share()} - 1.0f);
}

/// In the open, with no walls anywhere.
ProbeNet netThrough(const std::vector<vec3>& points) {
    std::vector<kernels::Probe> probes(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        probes[i] = {points[i], 1.0f};
        std::ranges::fill(probes[i].walls, vec4(0.0f, 0.0f, 0.0f, 1.0f));
    }
    return ProbeNet(std::move(probes));
}

/// Blending the probes' own positions is blending three linear fields at once.
vec3 blendedPosition(const ProbeNet& net, vec3 point) {
    const kernels::ProbeBlend blend = net.probesAt(point);
    vec3 sum(0.0f);
    for (int corner = 0; corner < 4; ++corner) {
        sum += blend.weights[corner] * net.probes[blend.probes[corner]].position;
    }
    return sum;
}

struct Arrangement {
    const char* name;
    uvec3 extent; ///< Of a grid. An axis of 1 is flat.
    bool scattered;
    bool tilted;

    [[nodiscard]] std::vector<vec3> points(Random& random) const {
        const kernels::Frame axes = kernels::frameAround(tilted ? kernels::unit(randomPoint(random)) : vec3(0, 0, 1));
        const vec3 origin = randomPoint(random, 5.0f);
        std::vector<vec3> all;
        for (std::uint32_t i = 0; i < extent.x * extent.y * extent.z; ++i) {
            const vec3 cell = uvec3(i, i / extent.x, i / (extent.x * extent.y)) % extent;
            const vec3 steps = scattered ? (0.5f + randomPoint(random, 0.5f)) * vec3(extent - 1U) : cell;
            all.push_back(origin + kernels::outOfFrame(axes, 0.4f * steps));
        }
        return all;
    }
};

class ProbeArrangement : public testing::TestWithParam<Arrangement> {};

TEST_P(ProbeArrangement, EveryLookupEndsWithWeightsThatSumToOne) {
    for (int seed = 0; seed < 4; ++seed) {
        Random random(seed);
        const std::vector<vec3> points = GetParam().points(random);
        const ProbeNet net = netThrough(points);
        for (int i = 0; i < 500; ++i) {
            // On a probe, near it, and far outside the hull.
            const vec3 point =
                points[random.below(points.size())] + randomPoint(random, std::array{0.0f, 0.5f, 1e3f}[i % 3]);
            const kernels::ProbeBlend blend = net.probesAt(point);
            ASSERT_NEAR(dot(blend.weights, vec4(1.0f)), 1.0f, 1e-5f);
            ASSERT_TRUE(all(greaterThanEqual(blend.weights, vec4(0.0f))));
            ASSERT_TRUE(all(lessThan(blend.probes, uvec4(points.size()))));
        }
    }
}

TEST_P(ProbeArrangement, ALinearFieldIsReproducedInsideTheHull) {
    for (int seed = 0; seed < 4; ++seed) {
        Random random(seed);
        const std::vector<vec3> points = GetParam().points(random);
        const ProbeNet net = netThrough(points);
        for (int i = 0; i < 500; ++i) {
            vec3 inside = points[random.below(points.size())];
            for (int more = 0; more < i % 4; ++more) {
                inside = mix(inside, points[random.below(points.size())], random.share());
            }
            ASSERT_LT(distance(blendedPosition(net, inside), inside), 2e-3f) << "seed " << seed << ", point " << i;
        }
    }
}

TEST_P(ProbeArrangement, TheBlendNeverJumpsAtAFaceOrAtTheHull) {
    Random random(9);
    const std::vector<vec3> points = GetParam().points(random);
    const ProbeNet net = netThrough(points);
    // Far from linear, so that it tells different tetrahedra apart.
    const auto field = [&](vec3 point) {
        const kernels::ProbeBlend blend = net.probesAt(point);
        float sum = 0.0f;
        for (int corner = 0; corner < 4; ++corner) {
            sum += blend.weights[corner] * std::sin(dot(points[blend.probes[corner]], vec3(2.0f, 3.0f, 1.0f)));
        }
        return sum;
    };
    for (int line = 0; line < 10; ++line) {
        const vec3 middle = points[random.below(points.size())] + randomPoint(random, 0.2f);
        const vec3 way = kernels::unit(randomPoint(random));
        for (int step = -2000; step < 2000; ++step) {
            // A steep slope flattens out as its interval is halved, and a jump does not.
            vec2 along = 0.002f * vec2(step, step + 1);
            const auto rise = [&](float from, float to) {
                return std::abs(field(middle + to * way) - field(middle + from * way));
            };
            for (int halving = 0; halving < 9 && rise(along.x, along.y) > 0.03f; ++halving) {
                const float half = 0.5f * (along.x + along.y);
                along = rise(along.x, half) > rise(half, along.y) ? vec2(along.x, half) : vec2(half, along.y);
            }
            ASSERT_LE(rise(along.x, along.y), 0.03f) << "line " << line << ", step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Of, ProbeArrangement,
                         testing::Values(Arrangement{"Random", {6, 6, 6}, true, false},
                                         Arrangement{"Grid", {6, 5, 4}, false, false},
                                         Arrangement{"TiltedGrid", {6, 5, 4}, false, true},
                                         Arrangement{"CoplanarGrid", {7, 1, 6}, false, false},
                                         Arrangement{"CoplanarAtRandom", {7, 7, 1}, true, true},
                                         Arrangement{"Collinear", {1, 20, 1}, false, false},
                                         Arrangement{"CollinearAndTilted", {20, 1, 1}, false, true},
                                         Arrangement{"Two", {2, 1, 1}, true, true},
                                         Arrangement{"One", {1, 1, 1}, false, false}),
                         [](const auto& each) { return each.param.name; });

TEST(Probes, DoNotBlendThroughAWall) {
    // The wall is thin and aslant, and probes on either side share tetrahedra.
    const vec3 across = kernels::unit({1.0f, 0.0f, 0.3f});
    const auto stage =
        SetBuilder().matte(0.5f).quad(vec3(0.0f), {0, 50, 0}, 50.0f * cross(across, {0, 1, 0})).seenBy({});
    Random random(1);
    std::vector<kernels::Probe> probes;
    for (int i = 0; i < 125; ++i) {
        // Each stands at least 4 cm from the wall.
        const vec3 position = 0.5f * vec3(uvec3(i, i / 5, i / 25) % 5U) - 0.97f;
        probes.push_back(probeAt(*stage, position + 0.04f * glm::sign(dot(position, across)) * across, 0.005f));
    }
    const ProbeNet net(probes);
    for (int i = 0; i < 2000; ++i) {
        const vec3 point = randomPoint(random, 0.7f);
        const kernels::ProbeBlend blend = net.probesAt(point);
        float leaked = 0.0f;
        for (int corner = 0; corner < 4; ++corner) {
            const bool behind = dot(probes[blend.probes[corner]].position, across) * dot(point, across) < 0.0f;
            leaked += behind ? blend.weights[corner] : 0.0f;
        }
        ASSERT_LT(leaked, std::abs(dot(point, across)) > 0.01f ? 0.01f : 1.0f) << i;
    }
}

TEST(Probes, ArePlacedOutsideSolidsAndWhereLightChanges) {
    const auto stage = SetBuilder()
                           .matte(0.7f)
                           .box({0, 1.5f, 0}, {3, 1.5f, 3})
                           .box({0, 0.6f, -1}, vec3(0.6f))
                           .sphere({-1.5f, 1.0f, 0}, 0.7f)
                           .seenBy({{0, 1.5f, 2.9f}, {0, 1, 0}, {0, 1, 0}, 60.0f});
    const std::vector<kernels::Probe> probes = placeProbes(*stage, 1.33f, 64, {Progress()});
    EXPECT_EQ(probes.size(), 64);
    for (const kernels::Probe& probe : probes) {
        EXPECT_GT(kernels::largest(abs(probe.position - vec3(0, 0.6f, -1))), 0.6f);
        EXPECT_GT(distance(probe.position, {-1.5f, 1.0f, 0}), 0.69f);
        EXPECT_LT(kernels::largest(abs(probe.position - vec3(0, 1.5f, 0)) / vec3(3, 1.5f, 3)), 1.0f);
    }
    // Under an open sky with nothing else in sight, one is enough.
    const auto open = SetBuilder().matte(0.5f).box({0, 0, 500}, vec3(0.1f)).seenBy({});
    EXPECT_EQ(placeProbes(*open, 1.33f, 64, {Progress()}).size(), 1);
}

} // namespace
} // namespace matchlight
