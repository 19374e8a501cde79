#include "core/scene/props.h"
#include "render/bake/cache.h"
#include "render/path/deviation.h"
#include "render/path/path_tracer.h"
#include "render/path/prop_pixels.h"
#include "render/transfer/transfer.h"
#include "tests/render/sets.h"

#include <numeric>

namespace matchlight {
namespace {

using Props = OnEachBackend;

constexpr ImageSize propImageSize{128, 96};

Prop propOf(std::string name, const SetBuilder& shape) {
    const Scene alone = shape.seenBy({})->scene();
    return {std::move(name), alone.mesh, alone.materials};
}

std::shared_ptr<const Stage> withProps(const Stage& stage, std::vector<Prop> props) {
    Scene scene = stage.scene();
    scene.props = std::move(props);
    return std::make_shared<const Stage>(scene);
}

/// An open box with a red wall on the left, and a matte ball.
const BakedSet& boxWithBall() {
    const vec3 x(1, 0, 0);
    const vec3 y(0, 1, 0);
    const vec3 z(0, 0, 1);
    static const BakedSet set(withProps(*SetBuilder()
                                             .matte(0.7f)
                                             .quad({0, 0, 0}, x, z)
                                             .quad({0, 2, 0}, x, z)
                                             .quad({0, 1, -1}, x, y)
                                             .quad({1, 1, 0}, y, z)
                                             .paint({.finish = {.albedo = {0.7f, 0.05f, 0.05f}}})
                                             .quad({-1, 1, 0}, y, z)
                                             .seenBy({{0, 1, 3.4f}, {0, 1, 0}, y, 39.0f}),
                                        {propOf("Ball", SetBuilder().matte(0.7f).sphere({0, 0.25f, 0}, 0.25f))}),
                              Quality::Coarse);
    return set;
}

Rig ballAt(vec3 position) {
    return {.lights = {{.intensity = 2.0f, .position = {0.3f, 1.6f, 0.5f}}}, .poses = {{"Ball", {position}}}};
}

/// The furnished room with two props that have every kind of material between them.
const BakedSet& roomWithOddProps() {
    static const BakedSet set = [] {
        const std::vector<Material>& materials = furnishedSet().stage->scene().materials;
        Material bumpy{.finish = {{0.8f, 0.5f, 0.2f}, vec3(0.04f), 0.1f}, .metallic = 0.7f};
        bumpy.normalMap = std::make_shared<const Raster<Rgba8>>(ImageSize{2, 2}, Rgba8{160, 110, 250});
        SetBuilder stand;
        stand.paint(materials.front()).box({0, 0.2f, 0}, {0.2f, 0.2f, 0.1f});
        stand.paint(materials.back()).quad({0, 0.6f, 0}, {0.2f, 0, 0}, {0, 0.2f, 0});
        stand.paint({.finish = {.albedo = vec3(0.4f)}, .opacity = 0.5f})
            .quad({0, 0.2f, 0.2f}, {0.1f, 0, 0}, {0, 0.2f, 0});
        stand.paint({.finish = {.emission = {0.0f, 0.5f, 0.5f}}}).box({0.25f, 0.3f, 0}, vec3(0.04f));
        return BakedSet(withProps(
            *furnishedSet().stage,
            {propOf("Stand", stand), propOf("Bumpy", SetBuilder().paint(bumpy).box({0, 0.3f, 0}, vec3(0.15f)))}));
    }();
    return set;
}

Poses randomPoses(Random& random) {
    const auto pose = [&] {
        return Pose{{1.4f * random.share() - 0.7f, 0.5f * random.share(), 2.0f * random.share() - 0.7f},
                    360.0f * random.share()};
    };
    return {{"Stand", pose()}, {"Bumpy", pose()}};
}

vec3 meanColorOf(const Image& image) {
    return std::accumulate(image.pixels.begin(), image.pixels.end(), vec3(0.0f)) / float(image.pixels.size());
}

TEST_P(Props, AMatteOneAgreesWithThePathTracerAllOverTheRoom) {
    const auto relighter = boxWithBall().open(GetParam(), propImageSize);
    float meanError = 0.0f;
    for (std::uint32_t place = 0; place < 10; ++place) {
        const vec2 spot = 1.4f * kernels::evenPoint(place) - 0.7f;
        const Rig rig = ballAt({spot.x, place % 3 == 0 ? 0.7f : 0.0f, spot.y});
        relighter->render(rig, {});
        const Image image = averageBlocks(relighter->radiance(), 2);
        const PropPixels ball(boxWithBall().stage->scene(), rig.poses, image.size);
        const Image reference =
            tracePaths(*boxWithBall().stage, rig, image.size, 512, {}, 0, [&](ivec2 at) { return ball.contains(at); });
        const float error = deviationOf(ball.within(image), ball.within(reference)).error;
        EXPECT_LT(error, 0.14f) << "place " << place; // A coarse bake has a quarter of the probes.
        meanError += 0.1f * error;
    }
    EXPECT_LT(meanError, 0.07f);
}

TEST_P(Props, AHollowOneLightsItselfAsASphereDoes) {
    // Every point inside a sphere sees every other alike, so each bounce returns the albedo less what the hole takes.
    Scene ball = SetBuilder().matte(0.5f).sphere(vec3(0.0f), 1.0f).seenBy({})->scene();
    auto mesh = std::make_shared<Mesh>(*ball.mesh);
    std::erase_if(mesh->triangles, [&](uvec3 corners) { return mesh->positions[corners.x].z > 0.6f; });
    mesh->materialOfTriangle.resize(mesh->triangles.size());
    float open = 4.0f * kernels::pi;
    for (std::size_t triangle = 0; triangle < mesh->triangles.size(); ++triangle) {
        open -= mesh->areaOf(triangle);
    }
    const auto voidRoom = SetBuilder().matte(0.0f).box(vec3(0.0f), vec3(5.0f)).seenBy({{0, 0, 3}, {}, {0, 1, 0}, 9.0f});
    const BakedSet set(withProps(*voidRoom, {{"Bowl", mesh, ball.materials}}), Quality::Coarse);
    const Rig rig{{{.intensity = kernels::pi, .position = vec3(0.0f)}}};
    const float returned = 0.5f * (1.0f - open / (4.0f * kernels::pi));
    // A coarse bake has surfels half a radius apart, so the unlit outside takes a little from the inside.
    EXPECT_NEAR(meanOf(set.render(GetParam(), rig, Shown::IndirectOnly)), 0.5f * returned / (1.0f - returned), 0.05f);
    EXPECT_NEAR(meanOf(set.render(GetParam(), rig, Shown::DirectOnly)), 0.5f, 0.005f);
}

TEST_P(Props, PickUpTheColourOfAWallAndNeverPopOnTheWayThere) {
    const auto relighter = boxWithBall().open(GetParam(), propImageSize);
    std::vector<vec3> colors;
    for (int step = -35; step <= 35; ++step) {
        const Rig rig = ballAt({0.02f * float(step), 0.0f, 0.2f});
        relighter->render(rig, {Shown::IndirectOnly});
        // The middle of the ball, weighted smoothly so that the pixel grid makes no steps of its own.
        const Image image = relighter->radiance();
        const vec2 middle = Projection(boxWithBall().stage->scene().camera, image.size)
                                .pixelOf({0.02f * float(step), 0.25f, 0.2f})
                                .value();
        vec4 sum(0.0f);
        for (int i = 0; i < int(image.pixels.size()); ++i) {
            const vec2 pixel(i % image.size.width, i / image.size.width);
            sum += std::max(8.0f - distance(pixel + 0.5f, middle), 0.0f) * vec4(image.pixels[i], 1.0f);
        }
        colors.emplace_back(sum / sum.w);
    }
    EXPECT_GT(colors.front().r / colors.front().g, 1.15f * colors.back().r / colors.back().g);
    for (std::size_t i = 1; i < colors.size(); ++i) {
        EXPECT_LT(distance(colors[i], colors[i - 1]) / length(colors[i]), 0.04f) << "step " << i;
    }
}

TEST_P(Props, TakeAndShadowDirectLightAsBakedGeometryDoes) {
    const auto relighter = roomWithOddProps().open(GetParam(), propImageSize);
    for (int seed = 0; seed < 3; ++seed) {
        Random random(seed);
        Rig rig = randomRig(random);
        std::erase_if(rig.lights, [](const Light& light) { return light.type == LightType::Sky; });
        rig.poses = randomPoses(random);
        relighter->render(rig, {Shown::DirectOnly});
        const Image with = relighter->radiance();
        relighter->render({.poses = rig.poses}, {Shown::DirectOnly});
        const Image glow = relighter->radiance();

        // Glowing materials light baked geometry in other ways, so their part is taken from both.
        const auto baked =
            BakedSet(std::make_shared<const Stage>(withPropsMerged(roomWithOddProps().stage->scene(), rig.poses)))
                .open(Backend::Cpu, propImageSize);
        baked->render(rig, {Shown::DirectOnly});
        Image expected = baked->radiance();
        baked->render({}, {Shown::DirectOnly});
        const Image bakedGlow = baked->radiance();
        for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
            expected.pixels[i] += glow.pixels[i] - bakedGlow.pixels[i];
        }
        EXPECT_LT(deviationOf(with, expected).error, 0.02f) << "seed " << seed;
    }
}

TEST_P(Props, AFrameDependsOnItsRigAlone) {
    const auto relighter = roomWithOddProps().open(GetParam(), propImageSize);
    Random random(5);
    Rig rig = randomRig(random);
    for (int step = 1; step <= 24; ++step) {
        if (random.below(3) == 0) {
            rig.lights[random.below(rig.lights.size())] = randomRig(random).lights[0];
        }
        if (random.below(3) > 0) {
            const std::string name = random.below(2) == 0 ? "Stand" : "Bumpy";
            rig.poses[name] = randomPoses(random).at(name);
        }
        relighter->render(rig, {});
        if (step % 4 == 0) {
            const auto fresh = roomWithOddProps().open(GetParam(), propImageSize);
            fresh->render(rig, {});
            EXPECT_LT(deviationOf(relighter->radiance(), fresh->radiance()).error, 2e-5f) << "step " << step;
        }
    }
}

TEST_P(Props, AGlossyOneInEvenLightReflectsWhatThePathTracerFinds) {
    const auto furnace = SetBuilder()
                             .paint({.finish = {.albedo = vec3(0.5f), .emission = vec3(0.5f)}})
                             .box(vec3(0.0f), vec3(3.0f))
                             .seenBy({{0, 0, 2}, vec3(0.0f), {0, 1, 0}, 30.0f});
    const BakedSet set(withProps(
        *furnace,
        {propOf("Ball",
                SetBuilder().paint({.finish = {vec3(0.0f), {0.9f, 0.5f, 0.1f}, 0.2f}}).sphere(vec3(0.0f), 0.3f))}));
    const PropPixels ball(set.stage->scene(), {}, BakedSet::size);
    const vec3 expected = meanColorOf(ball.within(tracePaths(*set.stage, {}, BakedSet::size, 16)));
    EXPECT_LT(distance(meanColorOf(ball.within(set.render(GetParam(), {}))), expected), 0.03f * length(expected));
}

TEST_P(Props, MayStandAnywhereEvenRoundTheEye) {
    const auto relighter = boxWithBall().open(GetParam());
    for (const vec3 position :
         {vec3(0, 0.8f, 3.4f), vec3(0, 0, 9), vec3(1e6f), vec3(0, -0.25f, 0), vec3(0.3f, 1.35f, 0.5f)}) {
        relighter->render(ballAt(position), {});
        EXPECT_TRUE(std::isfinite(meanOf(relighter->radiance())));
    }
}

MATCHLIGHT_ON_EACH_BACKEND(Props);

TEST(PropsOnBothBackends, Agree) {
    const auto cpu = roomWithOddProps().open(Backend::Cpu, {150, 113});
    const auto gpu = roomWithOddProps().open(Backend::Gpu, {150, 113});
    for (int seed = 0; seed < 8; ++seed) {
        Random random(seed);
        Rig rig = randomRig(random);
        rig.poses = randomPoses(random);
        cpu->render(rig, {});
        gpu->render(rig, {});
        EXPECT_LT(deviationOf(gpu->radiance(), cpu->radiance()).error, 1e-3f) << "seed " << seed;
    }
}

TEST(Probes, AreCachedForEveryPoseAndAbsentWithoutProps) {
    EXPECT_TRUE(furnishedSet().transfer->probes.empty());
    EXPECT_EQ(furnishedSet().transfer->probeMaps.rowCount(), 0);

    const Stage& stage = *boxWithBall().stage;
    const auto baked = bakeAndCacheTransfer(stage, BakedSet::size, Quality::Draft, {});
    Prop moved = stage.scene().props[0];
    moved.home = {{0.5f, 0.0f, 0.0f}, 30.0f};
    const auto cached = findCachedTransfer(*withProps(stage, {moved}), BakedSet::size, Quality::Draft);
    ASSERT_NE(cached, nullptr);
    EXPECT_EQ(cached->probeMaps.levels, baked->probeMaps.levels);
    EXPECT_EQ(cached->occlusion.cells, baked->occlusion.cells);
    EXPECT_TRUE(cached->selfTransfers.surfels.empty()); // A ball is convex.
    EXPECT_EQ(findCachedTransfer(*withProps(stage, {}), BakedSet::size, Quality::Draft), nullptr);
}

} // namespace
} // namespace matchlight
