#include "render/backend_choice.h"
#include "render/path/deviation.h"
#include "render/path/path_tracer.h"
#include "render/radiosity/hemicube.h"
#include "render/radiosity_model.h"
#include "render/radiosity_relighter.h"
#include "tests/render/sets.h"

#include <oneapi/tbb/task_arena.h>

#include <cmath>

namespace matchlight {
namespace {

constexpr vec3 alongX(0.5f, 0, 0);
constexpr vec3 alongY(0, 0.5f, 0);
constexpr vec3 alongZ(0, 0, 0.5f);

Image byRadiosity(const std::shared_ptr<const Stage>& stage, const Rig& rig, Backend backend,
                  Quality quality = Quality::Draft, Shown shown = Shown::AllLight) {
    const auto relighter = makeRadiosityRelighter(stage, {}, BakedSet::size, backend, quality);
    relighter->render(rig, {shown});
    return relighter->radiance();
}

std::shared_ptr<const Stage> closedRoom(vec3 albedo, float glow) {
    return SetBuilder()
        .paint({.finish = {.albedo = albedo, .emission = vec3(glow)}})
        .box(vec3(0.0f), {1, 2, 1.5f})
        .seenBy({});
}

TEST(Hemicube, FacesHaveThePublishedFormFactors) {
    const Hemicubes& table = Hemicubes::table();
    for (const auto [first, count] : table.resolutions) {
        std::array<double, 5> faces{};
        for (const kernels::HemicubePixel& pixel : std::span(table.pixels).subspan(first, count)) {
            faces.at(pixel.face) += pixel.formFactor;
        }
        for (std::uint32_t face = 0; face < faces.size(); ++face) {
            EXPECT_NEAR(faces[face], face == kernels::topFace ? 0.5541264240 : 0.1114683940, 1e-6) << count;
        }
    }
}

TEST(Elements, AreSizedByAreaWhateverTheTriangles) {
    const auto stage = SetBuilder().matte(0.5f).box(vec3(0.0f), vec3(2.0f)).sphere({0, 0, -1}, 0.3f).seenBy({});
    const Elements elements(*stage, Quality::Draft, {});
    double area = 0.0;
    double onSphere = 0.0;
    for (const Element& element : elements.all) {
        area += element.area;
        onSphere += distance(element.centre, vec3(0, 0, -1)) < 0.4f ? 1.0 : 0.0;
    }
    EXPECT_NEAR(area, 2.0 * (96.0 + 4.0 * kernels::pi * 0.09), 0.02);
    // The sphere has nearly all of the triangles, and an eightieth of the area.
    EXPECT_GT(onSphere, 12.0);
    EXPECT_LT(onSphere, 0.2 * double(elements.all.size()));
}

TEST(Elements, EachOfTheirPointsIsFoundInItsOwnElement) {
    const Stage& stage = *furnishedSet().stage;
    const Elements elements(stage, Quality::Draft, {});
    std::size_t found = 0;
    std::size_t tried = 0;
    for (std::size_t i = 0; i < elements.points.size(); ++i) {
        const Ray down{elements.points[i].position, -kernels::unpackDirection(elements.points[i].normal)};
        if (const Hit hit = stage.cast(down); hit && hit.distance < 1e-4f) {
            ++tried;
            found += elements.at(hit, down.direction) == i / kernels::spotsPerElement ? 1 : 0;
        }
    }
    EXPECT_GT(tried, elements.points.size() * 9 / 10);
    EXPECT_GT(found, tried * 95 / 100); // The rest lie where a block's base and the floor coincide.
}

class Shooting : public OnEachBackend {
protected:
    /// From a black panel that glows to a black unit square.
    static double formFactor(float panelSide, vec3 centre, vec3 a, vec3 b) {
        const auto stage = SetBuilder()
                               .paint({.finish = {.albedo = vec3(0.0f), .emission = vec3(1.0f)}})
                               .quad(vec3(0.0f), panelSide * alongX, panelSide * alongZ)
                               .matte(0.0f)
                               .quad(centre, a, b)
                               .seenBy({});
        const auto radiosity = RadiosityModel(stage, {}, Quality::Coarse).makeSolver(BackendChoice(GetParam()));
        radiosity->restart(Lighting({}));
        // Both sides of the panel glow.
        return 2.0 * radiosity->ledger().absorbed / radiosity->ledger().putIn;
    }
};

TEST_P(Shooting, GivesThePublishedFormFactors) {
    EXPECT_NEAR(formFactor(1.0f, {0, 1, 0}, alongX, alongZ), 0.1998248957, 0.001);
    EXPECT_NEAR(formFactor(1.0f, {0.5f, 0.5f, 0}, alongY, alongZ), 0.2000437761, 0.001);
    EXPECT_NEAR(formFactor(0.01f, {0, 1, 0}, alongX, alongZ), 0.2394564705, 0.001);
    EXPECT_NEAR(formFactor(0.01f, {0.5f, 1, 0.5f}, alongX, alongZ), 0.1385316060, 0.001);
}

TEST_P(Shooting, UnshotEnergyFallsAtEveryStepAndAllIsAccountedFor) {
    const RadiosityModel model(furnishedSet().stage, {}, Quality::Draft);
    const auto radiosity = model.makeSolver(BackendChoice(GetParam()));
    Random random(7);
    for (int round = 0; round < 3; ++round) {
        radiosity->restart(Lighting(randomRig(random).lights));
        const EnergyLedger& ledger = radiosity->ledger();
        while (!radiosity->settled()) {
            const double before = ledger.unshot;
            radiosity->step();
            ASSERT_LT(ledger.unshot, before);
            ASSERT_NEAR((ledger.absorbed + ledger.escaped + ledger.unshot) / ledger.putIn, 1.0, 1e-4);
        }
        EXPECT_GT(radiosity->steps(), 5U);
        EXPECT_GT(ledger.escaped, 0.0);
    }
}

TEST_P(Shooting, AnOmniInASphereGivesHalfDirectAndHalfIndirect) {
    const auto sphere =
        SetBuilder().matte(0.5f).sphere(vec3(0.0f), 1.0f).seenBy({{0, 0, 0.5f}, {0, 0, -1}, {0, 1, 0}, 80.0f});
    const Rig rig{{{.intensity = kernels::pi}}};
    for (const vec3 pixel : byRadiosity(sphere, rig, GetParam()).pixels) {
        ASSERT_NEAR(pixel.g, 1.0f, 0.04f);
    }
    EXPECT_NEAR(meanOf(byRadiosity(sphere, rig, GetParam(), Quality::Draft, Shown::IndirectOnly)), 0.5f, 0.005f);
}

TEST_P(Shooting, AGlowingRoomSumsItsBounces) {
    for (const float albedo : {0.3f, 0.9f}) {
        EXPECT_NEAR(meanOf(byRadiosity(closedRoom(vec3(albedo), 2.0f), {}, GetParam())) * (1.0f - albedo) / 2.0f, 1.0f,
                    0.02f);
    }
}

TEST_P(Shooting, ATiltedPlaneSeesItsShareOfEitherSky) {
    const auto slope = SetBuilder().matte(1.0f).quad(vec3(0.0f), {5, 0, 0}, {0, 4, -3}).seenBy({{0, 1, 1}, vec3(0.0f)});
    for (const LightRole role : {LightRole::Key, LightRole::Fill}) {
        const Rig rig{{{.type = LightType::Sky, .role = role}}};
        EXPECT_NEAR(meanOf(byRadiosity(slope, rig, GetParam(), Quality::Coarse)), (1.0f + 0.6f) / 2.0f, 0.015f);
    }
}

TEST_P(Shooting, NoLightEndsAtOnce) {
    const auto radiosity =
        RadiosityModel(closedRoom(vec3(0.5f), 0.0f), {}, Quality::Draft).makeSolver(BackendChoice(GetParam()));
    radiosity->restart(Lighting({}));
    EXPECT_TRUE(radiosity->settled());
    EXPECT_EQ(radiosity->steps(), 0U);
}

TEST_P(Shooting, LightThatNeverDiesEndsWithAMessage) {
    for (const vec3 albedo : {vec3(1.0f), vec3(1.0f, 0.2f, 0.2f)}) {
        try {
            static_cast<void>(byRadiosity(closedRoom(albedo, 0.0f), {{Light{}}}, GetParam()));
            ADD_FAILURE() << "it settled";
        } catch (const Error& error) {
            EXPECT_NE(std::string_view(error.what()).find("albedo"), std::string_view::npos);
        }
    }
}

MATCHLIGHT_ON_EACH_BACKEND(Shooting);

TEST(Radiosity, NoLightPassesAWallThatFloorAndCeilingRunUnder) {
    const auto rooms = SetBuilder()
                           .matte(0.7f)
                           .box(vec3(0.0f), {3, 1, 1})
                           .quad({0.37f, 0, 0}, {0, 1, 0}, {0.2f, 0, 1})
                           .seenBy({{2.5f, 0, 0}, {0, 0, 0}, {0, 1, 0}, 70.0f});
    const float lit = meanOf(byRadiosity(rooms, {{{.position = {1.5f, 0.5f, 0}}}}, Backend::Cpu, Quality::Coarse));
    for (const vec3 pixel :
         byRadiosity(rooms, {{{.position = {-0.3f, 0.5f, 0}}}}, Backend::Cpu, Quality::Coarse).pixels) {
        ASSERT_LT(pixel.g, 0.002f * lit);
    }
}

TEST(Radiosity, SlatsThatHideMoreThanTheyShowHardlyDarkenAWall) {
    SetBuilder room;
    room.paint({.finish = {.albedo = vec3(0.5f)}}).box(vec3(0.0f), vec3(1.0f));
    for (int slat = -9; slat <= 9; ++slat) {
        room.box({0.1f * float(slat), 0, -0.99f}, {0.03f, 0.9f, 0.005f});
    }
    const auto stage = room.seenBy({{0, 0, 0.9f}, {0, 0, -1}, {0, 1, 0}, 40.0f});
    const Rig rig{{{.position = {0, 0.3f, 0.3f}}}};
    const Image reference = tracePaths(*stage, rig, BakedSet::size, 16);
    EXPECT_NEAR(meanOf(byRadiosity(stage, rig, Backend::Cpu, Quality::Coarse)) / meanOf(reference), 1.0f, 0.07f);
}

TEST(Radiosity, AgreesWithThePathTracerAndAcrossBackEnds) {
    const auto& stage = furnishedSet().stage;
    Random random(3);
    const Rig rig = randomRig(random);
    const Image cpu = averageBlocks(byRadiosity(stage, rig, Backend::Cpu, Quality::Coarse), 4);
    EXPECT_LT(deviationOf(cpu, averageBlocks(tracePaths(*stage, rig, BakedSet::size, 128), 4)).error, 0.06f);
    EXPECT_LT(deviationOf(cpu, averageBlocks(byRadiosity(stage, rig, Backend::Gpu, Quality::Coarse), 4)).error, 0.02f);
}

TEST(Radiosity, SettlesOnOneImageWhateverTheThreadsAndTheEditsBefore) {
    const BakedSet set(furnishedSet().stage);
    Random random(11);
    Rig rig = randomRig(random);
    Rig earlier = randomRig(random);
    rig.method = earlier.method = LightingMethod::Radiosity;
    Image alone;
    tbb::task_arena(1).execute([&] { alone = set.render(Backend::Cpu, rig); });

    const auto relighter = set.open(Backend::Cpu);
    for (int frame = 0; frame < 4; ++frame) {
        EXPECT_FALSE(relighter->refine(earlier, {}));
    }
    int frames = 1;
    for (; !relighter->refine(rig, {}); ++frames) {
    }
    EXPECT_GT(frames, 5);
    EXPECT_TRUE(relighter->radiance().pixels == alone.pixels);
}

} // namespace
} // namespace matchlight
