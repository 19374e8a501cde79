#include "core/image/color.h"
#include "render/path/deviation.h"
#include "render/path/path_tracer.h"
#include "render/shading/display.h"
#include "tests/render/sets.h"
#include "tests/support/errors.h"

#include <algorithm>

namespace matchlight {
namespace {

using Relighting = OnEachBackend;

TEST_P(Relighting, AgreesWithThePathTracerUnderRandomRigs) {
    const auto relighter = furnishedSet().open(GetParam(), {320, 240});
    for (int seed = 0; seed < 5; ++seed) {
        Random random(seed);
        const Rig rig = randomRig(random);
        relighter->render(rig, {});
        const Deviation deviation = deviationOf(averageBlocks(relighter->radiance(), 20),
                                                tracePaths(*furnishedSet().stage, rig, {16, 12}, 2048));
        EXPECT_LT(deviation.error, 0.04f) << "seed " << seed;
        EXPECT_LT(std::abs(deviation.bias), 0.02f) << "seed " << seed;
    }
}

TEST_P(Relighting, NoLightLeaksUnderAWall) {
    // A slanted wall with a narrow gap parts a bright room from the camera's. Floor and ceiling run through both.
    static const BakedSet rooms(SetBuilder()
                                    .matte(0.6f)
                                    .box({0, 1.25f, 0}, {4, 1.25f, 2})
                                    .quad({0.25f, 1.25f, -0.2f}, {0.12f, 0, -1.8f}, {0, 1.25f, 0})
                                    .seenBy({{-3.5f, 1.3f, 0.0f}, {0, 1.2f, -1.0f}, {0, 1, 0}, 45.0f}),
                                Quality::Coarse);
    const Image image = rooms.render(GetParam(), {{{.intensity = 60.0f, .position = {1.2f, 1.3f, -1}}}});
    // The wall faces away from the gap, so its foot and top are no brighter than its middle.
    const Projection projection(rooms.stage->scene().camera, image.size);
    const auto onWall = [&](float height, float along) {
        const ivec2 pixel(projection.pixelOf({0.25f + 0.12f * along, height, -0.2f - 1.8f * along}).value());
        return image.at(pixel.x, pixel.y).g;
    };
    for (int step = 0; step < 10; ++step) {
        const float along = 0.1f * float(step);
        EXPECT_LT(std::max(onWall(0.03f, along), onWall(2.47f, along)), 1.15f * onWall(1.25f, along))
            << "step " << step;
    }
}

TEST_P(Relighting, AFrameDependsOnItsRigAlone) {
    const auto relighter = furnishedSet().open(GetParam());
    Random random(7);
    Rig rig = randomRig(random);
    for (int step = 1; step <= 48; ++step) {
        const std::size_t index = random.below(rig.lights.size());
        switch (random.below(6)) {
        case 0:
            rig.lights.push_back(randomRig(random).lights[0]);
            break;
        case 1:
            rig.lights.erase(rig.lights.begin() + std::ptrdiff_t(index), rig.lights.end() - 1);
            break;
        case 2:
            rig.lights[index].position.x += 0.1f;
            break;
        case 3:
            rig.lights[index].intensity = 1e4f / rig.lights[index].intensity;
            break;
        case 4:
            rig.lights[index].muted = !rig.lights[index].muted;
            break;
        default:
            rig.method = LightingMethod(random.below(2));
        }
        relighter->render(rig, {});
        if (step % 8 == 0) {
            EXPECT_LT(deviationOf(relighter->radiance(), furnishedSet().render(GetParam(), rig)).error, 1e-5f) << step;
        }
    }
}

TEST_P(Relighting, DirectAndIndirectLightAddUp) {
    Random random(3);
    const Rig rig = randomRig(random);
    const auto meanShown = [&](Shown shown) { return meanOf(furnishedSet().render(GetParam(), rig, shown)); };
    EXPECT_NEAR((meanShown(Shown::DirectOnly) + meanShown(Shown::IndirectOnly)) / meanShown(Shown::AllLight), 1.0f,
                1e-3f);
}

TEST_P(Relighting, DisplaysItsRadianceToneMapped) {
    const auto relighter = furnishedSet().open(GetParam(), {67, 45});
    Random random(1);
    relighter->render(randomRig(random), {.exposure = 1.5f});
    const DisplayImage expected = toneMapped(relighter->radiance(), 1.5f);
    EXPECT_TRUE(std::ranges::equal(relighter->displayed().pixels, expected.pixels, [](Rgba8 a, Rgba8 b) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 1 && a.a == 255;
    }));
}

TEST_P(Relighting, EdgesAndShadowEdgesAreAntiAliased) {
    // A slanted black card half covers the floor in one image, and only its shadow does in the other.
    for (const float cardHeight : {0.001f, 3.0f}) {
        const BakedSet set(SetBuilder()
                               .matte(1.0f)
                               .quad(vec3(0.0f), {9, 0, 0}, {0, 0, 9})
                               .matte(0.0f)
                               .quad({4, cardHeight, 0}, {4, 0, 0}, {0.4f, 0, 4})
                               .seenBy({{0, 2, 0}, vec3(0.0f), {0, 0, -1}, 40.0f}));
        const Image image = set.render(GetParam(), {{{.type = LightType::Sun, .intensity = kernels::pi}}});
        for (int y = 0; y < image.size.height; ++y) {
            float litWidth = 0.0f;
            for (int x = 0; x < image.size.width; ++x) {
                litWidth += image.at(x, y).r;
            }
            EXPECT_NEAR(litWidth, 32.0f + 0.1f * (float(y) + 0.5f - 24.0f), 0.2f) << "row " << y;
        }
    }
}

TEST_P(Relighting, AnEmptyViewShowsOnlyTheSky) {
    const BakedSet set(SetBuilder().matte(0.5f).box({0, 0, 5}, vec3(1.0f)).seenBy({}));
    const Image image = set.render(GetParam(), {{{.type = LightType::Sky, .color = {1, 2, 3}}, {}}});
    EXPECT_NEAR(image.at(5, 0).b, 3.0f, 1e-5f);
    EXPECT_EQ(image.at(5, 47), vec3(0.0f));
}

TEST_P(Relighting, ALightOnASurfaceGivesFiniteLight) {
    const auto relighter = furnishedSet().open(GetParam());
    for (const LightType type : {LightType::Omni, LightType::Spot, LightType::Area}) {
        relighter->render(
            {{{.type = type, .position = vec3(0.0f), .target = {1, 0, 0}, .innerAngle = 30.0f, .outerAngle = 30.0f}}},
            {});
        EXPECT_TRUE(std::isfinite(meanOf(relighter->radiance())));
    }
}

MATCHLIGHT_ON_EACH_BACKEND(Relighting);

TEST(Backends, Agree) {
    const auto cpu = furnishedSet().open(Backend::Cpu, {100, 75});
    const auto gpu = furnishedSet().open(Backend::Gpu, {100, 75});
    EXPECT_EQ(cpu->backend(), Backend::Cpu);
    EXPECT_EQ(gpu->backend(), Backend::Gpu);
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Rig rig = randomRig(random);
        cpu->render(rig, {});
        gpu->render(rig, {});
        EXPECT_LT(deviationOf(gpu->radiance(), cpu->radiance()).error, 5e-4f) << "seed " << seed;
    }
}

TEST(Backends, GpuNeverFallsBackAndAutoAlwaysWorks) {
    std::vector<std::unique_ptr<Relighter>> open;
    EXPECT_TRUE(failsWith(
        [&] {
            for (int i = 0; i < 20; ++i) {
                open.push_back(furnishedSet().open(Backend::Gpu, {8, 6}));
            }
        },
        {"GPU"}));
    EXPECT_EQ(furnishedSet().open(Backend::Auto)->backend(), Backend::Cpu);
}

TEST(ToneMap, IsSrgbBelowTheKneeAndNeverFalls) {
    Image ramp({4000, 1});
    for (int x = 0; x < ramp.size.width; ++x) {
        ramp.at(x, 0) = vec3(kernels::square(float(x) / 1000.0f));
    }
    const DisplayImage shown = toneMapped(ramp);
    EXPECT_TRUE(std::ranges::is_sorted(shown.pixels, {}, &Rgba8::r));
    for (int x = 0; ramp.at(x, 0).r < 0.8f; ++x) {
        ASSERT_NEAR(shown.at(x, 0).r, 255.0f * encodeSrgb(ramp.at(x, 0).r), 0.6f);
    }
    EXPECT_EQ(shown.pixels.back().r, 255);
}

} // namespace
} // namespace matchlight
