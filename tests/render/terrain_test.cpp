#include "core/terrain/grid.h"
#include "core/terrain/sun_position.h"
#include "core/terrain/terrain_mesh.h"
#include "render/path/deviation.h"
#include "render/path/path_tracer.h"
#include "render/radiosity_relighter.h"
#include "render/terrain/roofs.h"
#include "render/terrain_mapper.h"
#include "tests/render/sets.h"

#include <gmock/gmock.h>

#include <cmath>

namespace matchlight {
namespace {

using TerrainMaps = OnEachBackend;
using TerrainScenes = OnEachBackend;

/// Centred on the origin.
TerrainTile groundOf(ImageSize size, vec2 spacing, const std::function<float(vec2)>& heightAt) {
    TerrainTile ground{Raster<float>(size), -vec2(size.width / 2, size.height / 2) * spacing, spacing};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            ground.heights.at(x, y) = heightAt(ground.pointOf({x, y}));
        }
    }
    return ground;
}

/// Waves from 40 to 400 m long, about equally steep.
float hillsAt(vec2 point) {
    Random random(3);
    float height = 0.0f;
    for (int wave = 0; wave < 12; ++wave) {
        const float size = 6.4f * std::pow(10.0f, random.share());
        const vec2 heading = kernels::discPoint({1.0f, random.share()});
        height += 0.17f * size * std::sin(dot(point, heading) / size + 6.0f * random.share());
    }
    return height;
}

Light sunAt(SkyPoint point, float angle = 0.0f) {
    return {.type = LightType::Sun, .intensity = 3.0f, .direction = -directionOf(point), .angle = angle};
}

/// The steepest slope up to the bilinear surface, in small steps.
float marchedHorizon(const TerrainTile& ground, ivec2 node, float azimuth) {
    const vec3 level = directionOf({azimuth, 0.0f});
    float slope = 0.0f;
    for (float run = 0.05f * ground.spacing.x;; run += std::min(0.2f * run, 0.25f * ground.spacing.x)) {
        const vec2 point = ground.pointOf(node) + run * vec2(level.x, level.z);
        if (distance(point, clamp(point, ground.corner, ground.pointOf(ground.lastNode()))) > 1e-3f) {
            return slope;
        }
        slope = std::fmax(slope, (ground.heightAt(point) - ground.heightOf(node)) / run);
    }
}

Raster<float> sunlightOn(TerrainMapper& mapper, const Light& sun) {
    mapper.mapSunlight(sun);
    return mapper.map();
}

Raster<float> skyViewOf(const Terrain& terrain, Backend backend) {
    const auto mapper = openTerrainMapper(terrain, backend);
    mapper->mapSkyView(64);
    return mapper->map();
}

TEST_P(TerrainMaps, HardShadowsAgreeWithMarchedRaysFromAllSides) {
    const TerrainTile ground = groundOf({70, 50}, {6.0f, 8.0f}, hillsAt);
    const auto mapper = openTerrainMapper({{ground}}, GetParam());
    for (int turn = 0; turn < 12; ++turn) {
        const SkyPoint sun{30.0f * float(turn), 5.0f + 5.0f * float(turn % 5)};
        const Raster<float> light = sunlightOn(*mapper, sunAt(sun));
        float both = 0.0f;
        float either = 0.0f;
        for (int i = 0; i < int(light.pixels.size()); ++i) {
            ASSERT_TRUE(light.pixels[i] == 0.0f || light.pixels[i] == 1.0f);
            const bool marched =
                marchedHorizon(ground, {i % 70, i / 70}, sun.azimuth) > std::tan(glm::radians(sun.elevation));
            both += float(marched && light.pixels[i] == 0.0f);
            either += float(marched || light.pixels[i] == 0.0f);
        }
        EXPECT_LT(either - both, 0.02f * float(light.pixels.size())) << "azimuth " << sun.azimuth;
        EXPECT_GT(both, 0.9f * either) << "azimuth " << sun.azimuth;
    }
    EXPECT_THAT(sunlightOn(*mapper, sunAt({0, 90})).pixels, testing::Each(1.0f));
    EXPECT_THAT(sunlightOn(*mapper, sunAt({0, 90}, 2.0f)).pixels, testing::Each(1.0f));
    EXPECT_THAT(sunlightOn(*mapper, sunAt({70, -1})).pixels, testing::Each(0.0f));
}

TEST_P(TerrainMaps, APenumbraIsTheSunsDiscPastTheRidge) {
    const TerrainTile ground =
        groundOf({400, 3}, vec2(1.0f), [](vec2 point) { return point.x == -190.0f ? 50.0f : 0.0f; });
    const Raster<float> light = sunlightOn(*openTerrainMapper({{ground}}, GetParam()), sunAt({270, 12}, 4.0f));
    for (int x = 20; x < 400; ++x) {
        const float clear = std::clamp((12.0f - glm::degrees(std::atan(50.0f / float(x - 10)))) / 2.0f, -1.0f, 1.0f);
        const float segment = (std::acos(clear) - clear * std::sqrt(1.0f - clear * clear)) / kernels::pi;
        EXPECT_NEAR(light.at(x, 1), 1.0f - segment, 0.005f) << "column " << x;
    }
}

TEST_P(TerrainMaps, GapsCastNothingAndShadowsCrossThem) {
    const TerrainTile ground = groundOf({41, 41}, vec2(1.0f), [](vec2 point) {
        return std::abs(point.y) < 3.0f ? noData : point.y == -15.0f ? -90.0f : -100.0f;
    });
    const auto mapper = openTerrainMapper({{ground}}, GetParam());
    const Raster<float> light = sunlightOn(*mapper, sunAt({10, 20}));
    EXPECT_TRUE(std::isnan(light.at(20, 20)));
    EXPECT_EQ(light.at(20, 23), 0.0f);
    EXPECT_EQ(light.at(20, 34), 1.0f);
    EXPECT_EQ(sunlightOn(*mapper, sunAt({170, 5})).at(20, 17), 1.0f);
}

TEST_P(TerrainMaps, SkyViewMatchesTheClosedForms) {
    for (const float tilt : {0.0f, 0.2f, 0.6f, 1.2f}) {
        const auto plane = [&](vec2 point) { return std::tan(tilt) * dot(point, vec2(0.6f, -0.8f)); };
        EXPECT_THAT(skyViewOf({{groundOf({20, 30}, {2.0f, 3.0f}, plane)}}, GetParam()).pixels,
                    testing::Each(testing::FloatNear(0.5f + 0.5f * std::cos(tilt), 0.003f)));
    }
    for (const float horizon : {0.15f, 0.5f, 0.9f}) {
        const auto crater = [&](vec2 point) {
            return std::tan(horizon) * std::clamp(2.0f * length(point) - 40.0f, 0.0f, 40.0f);
        };
        EXPECT_NEAR(skyViewOf({{groundOf({91, 91}, vec2(1.0f), crater)}}, GetParam()).at(45, 45),
                    kernels::square(std::cos(horizon)), 0.01f);
    }
}

TEST_P(TerrainMaps, TheFootOfALongDomeSeesItsTangent) {
    // Every node of the dome is on its hull, which is more than a stack holds.
    const auto dome = [](vec2 point) { return std::sqrt(std::max(kernels::square(240.0f) - point.x * point.x, 0.0f)); };
    const TerrainTile ground = groundOf({601, 5}, {1.0f, 3000.0f}, dome);
    EXPECT_NEAR(skyViewOf({{ground}}, GetParam()).at(600, 2), 0.5f + 0.5f * std::cos(std::asin(0.8f)), 0.01f);
}

/// A hut among hills under clouds, with a mountain far to the west, in three tiles.
std::shared_ptr<const Stage> hutAmongHills() {
    const TerrainTile ground = groundOf({129, 129}, vec2(6.0f), [](vec2 point) {
        return 0.4f * (hillsAt(point) - hillsAt({0, 0})) + std::max(130.0f - 1.5f * distance(point, {-290, 0}), 0.0f);
    });
    Scene scene =
        SetBuilder().matte(0.7f).box({0, 2, 0}, {5, 6, 4}).matte(0.4f).seenBy({{10, 40, 70}, {0, 0, -10}})->scene();
    auto mesh = std::make_shared<Mesh>(*scene.mesh);
    auto terrain = std::make_shared<Terrain>();
    terrain->firstTriangle = mesh->triangles.size();
    const std::vector<TileWindow> windows = windowsAround(scene.camera, ground, 32);
    for (const TileWindow& window : windows) {
        terrain->tiles.push_back(tileIn(window, ground));
    }
    appendGround(*mesh, ground, windows, 1);
    appendClouds(*mesh, terrain->clouds.emplace(CloudDescription{.height = 200, .size = 90}, ground.bounds()), 2);
    scene.materials.push_back(terrain->clouds->material());
    terrain->triangleCount = mesh->triangles.size() - terrain->firstTriangle;
    scene.mesh = mesh;
    scene.terrain = terrain;
    return std::make_shared<const Stage>(scene);
}

const BakedSet& bakedHut() {
    static const BakedSet set(hutAmongHills());
    return set;
}

TEST(TerrainScene, AgreesWithThePathTracerOnBothBackEnds) {
    const std::array relighters{bakedHut().open(Backend::Cpu, {192, 144}), bakedHut().open(Backend::Gpu, {192, 144})};
    const Light sky{.type = LightType::Sky, .intensity = 0.1f};
    const Light lamp{.intensity = 900.0f, .position = {-30, 12, -20}};
    for (const Light& key : {sunAt({270, 21}, 2.0f), sunAt({35, 12}), sunAt({160, 50}, 0.5f), sunAt({200, 25}, 15.0f),
                             sunAt({90, -9}), lamp}) {
        SCOPED_TRACE(skyPointAlong(-key.direction).azimuth);
        const Rig rig{{key, sky}};
        const Image reference = tracePaths(*bakedHut().stage, rig, {24, 18}, 384);
        for (const auto& relighter : relighters) {
            relighter->render(rig, {});
            const Deviation deviation = deviationOf(averageBlocks(relighter->radiance(), 8), reference);
            EXPECT_LT(deviation.error, 0.04f);
            EXPECT_LT(std::abs(deviation.bias), 0.02f);
        }
        EXPECT_LT(deviationOf(relighters[0]->radiance(), relighters[1]->radiance()).error, 1e-3f);
    }
}

TEST_P(TerrainScenes, RadiosityFollowsTheSunUntilItSets) {
    const auto relighter = makeRadiosityRelighter(bakedHut().stage, {}, {96, 72}, GetParam(), Quality::Coarse, {});
    const Rig day{{sunAt({35, 12})}};
    relighter->render(day, {});
    const Image reference = tracePaths(*bakedHut().stage, day, {12, 9}, 1024);
    EXPECT_LT(deviationOf(averageBlocks(relighter->radiance(), 8), reference).error, 0.05f);
    relighter->render({{sunAt({90, -9})}}, {});
    EXPECT_EQ(meanOf(relighter->radiance()), 0.0f);
}

TEST_P(TerrainScenes, AMountainOutsideTheFineTilesShadowsTheHut) {
    const Terrain& terrain = *bakedHut().stage->scene().terrain;
    ASSERT_EQ(terrain.tiles.size(), 3);
    ASSERT_GT(terrain.tiles[1].corner.x, -220.0f);
    const ivec2 roof(Projection(bakedHut().stage->scene().camera, BakedSet::size).pixelOf({0, 8, 0}).value());
    const auto onRoof = [&](SkyPoint sun) {
        return bakedHut().render(GetParam(), {{sunAt(sun)}}, Shown::DirectOnly).at(roof.x, roof.y).g;
    };
    EXPECT_EQ(onRoof({270, 15}), 0.0f);
    EXPECT_GT(onRoof({90, 15}), 0.02f);
}

TEST_P(TerrainMaps, SkyViewCountsBuildingsAndCloudsAsRaysDo) {
    const Stage& stage = *bakedHut().stage;
    Terrain whole{{groundOf({161, 161}, vec2(0.5f), [](vec2) { return 0.0f; })}, stage.scene().terrain->clouds};
    whole.tiles[0].heights.at(80, 80) = noData;
    raiseToRoofs(whole.tiles[0], stage.scene());
    EXPECT_NEAR(whole.tiles[0].heightAt({0, 0}), 8.0f, 1e-3f);
    const Raster<float> sky = skyViewOf(whole, GetParam());

    Scene level = SetBuilder().matte(0.7f).box({0, 2, 0}, {5, 6, 4}).seenBy({})->scene();
    auto mesh = std::make_shared<Mesh>(*level.mesh);
    appendClouds(*mesh, *whole.clouds, 1);
    level.materials.push_back(whole.clouds->material());
    level.mesh = mesh;
    const Stage rays(level);
    for (const ivec2 node : {ivec2(80, 80), ivec2(98, 80), ivec2(60, 110)}) {
        const vec2 point = whole.tiles[0].pointOf(node);
        float open = 0.0f;
        for (unsigned i = 0; i < 4000; ++i) {
            const vec2 disc = kernels::discPoint(kernels::latticePoint(i, 4000, vec2(0.5f)));
            open += rays.transmittance({{point.x, whole.tiles[0].heightOf(node) + 0.01f, point.y},
                                        {disc.x, std::sqrt(1.0f - dot(disc, disc)), disc.y}});
        }
        EXPECT_NEAR(sky.at(node.x, node.y), open / 4000.0f, 0.02f);
        EXPECT_LT(sky.at(node.x, node.y), 0.9f);
    }
}

MATCHLIGHT_ON_EACH_BACKEND(TerrainMaps);
MATCHLIGHT_ON_EACH_BACKEND(TerrainScenes);

} // namespace
} // namespace matchlight
