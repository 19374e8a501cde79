#include "core/scene_file/scene_source.h"
#include "core/terrain/formats/formats.h"
#include "core/terrain/sun_position.h"
#include "core/terrain/terrain_mesh.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>

namespace matchlight {
namespace {

TEST(SunPosition, MatchesTheExampleOfRedaAndAndreas) {
    // Golden, Colorado, on 17 October 2003 at 19:30:30 UTC.
    const SkyPoint sun = sunSeenFrom({39.742476, -105.1786}, 1066419030);
    EXPECT_NEAR(sun.azimuth, 194.340f, 0.02f);
    EXPECT_NEAR(sun.elevation, 39.872f, 0.02f);
    EXPECT_LT(distance(directionOf({90.0f, 0.0f}), vec3(1, 0, 0)), 1e-6f);
    EXPECT_LT(distance(directionOf({0.0f, 30.0f}), vec3(0, 0.5f, -0.8660254f)), 1e-6f);
}

TEST(TerrainMesh, CoversTheGroundOnceWithNoCracksWhereverTheCameraIs) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 30; ++trial) {
        const TerrainTile ground{Raster<float>({2 + int(random() % 120), 2 + int(random() % 120)})};
        const vec3 eye{float(random() % 160) - 20.0f, 1.0f, float(random() % 160) - 20.0f};
        const std::vector<TileWindow> windows = windowsAround({.position = eye}, ground, 16);
        EXPECT_EQ(windows.back().stride, 1);
        Mesh mesh;
        appendGround(mesh, ground, windows, 0);

        float area = 0.0f;
        std::map<std::array<float, 4>, int> edges; // Each edge counts up, and its reverse down.
        for (const uvec3 triangle : mesh.triangles) {
            const auto corner = [&](int i) { return mesh.positions[triangle[i % 3]]; };
            const float upwards = 0.5f * cross(corner(1) - corner(0), corner(2) - corner(0)).y;
            ASSERT_GT(upwards, 0.0f);
            area += upwards;
            for (int i = 0; i < 3; ++i) {
                ++edges[{corner(i).x, corner(i).z, corner(i + 1).x, corner(i + 1).z}];
                --edges[{corner(i + 1).x, corner(i + 1).z, corner(i).x, corner(i).z}];
            }
        }
        const vec2 end(windows[0].last());
        EXPECT_EQ(area, end.x * end.y);
        for (const auto& [edge, count] : edges) {
            const vec2 middle = 0.5f * vec2(edge[0] + edge[2], edge[1] + edge[3]);
            ASSERT_EQ(count != 0, any(equal(middle, vec2(0.0f)) || equal(middle, end))) << "trial " << trial;
        }
    }
}

TEST(TerrainMesh, IsFinestBeforeTheCamera) {
    const TerrainTile ground{Raster<float>({257, 257})};
    const TileWindow finest = windowsAround({{40, 2, 200}, {40, 2, 0}}, ground, 32).back();
    EXPECT_TRUE(all(lessThanEqual(finest.first, ivec2(40, 180)) && greaterThanEqual(finest.last(), ivec2(40, 200))));
    EXPECT_EQ(windowsAround({.position = {0, 1e5f, 0}}, ground, 32).size(), 1);
}

class TerrainScene : public testing::Test {
public:
    TerrainScene() {
        folder.write("hill.asc", "ncols 3 nrows 3 xllcorner 100 yllcorner 200 cellsize 10\n"
                                 "-9999 520 500\n500 510 500\n500 500 504\n");
        folder.write("hut.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    }

    [[nodiscard]] SceneSource load(std::string_view json) const {
        return loadSceneSource(folder.write("a.scene.json", json));
    }

    [[nodiscard]] std::string warningsOf(std::string_view json) const {
        std::string warnings;
        std::ignore = loadSceneSource(folder.write("a.scene.json", json),
                                      {.onWarning = [&](std::string_view message) { warnings += message; }});
        return warnings;
    }

    TempFolder folder;
};

TEST_F(TerrainScene, AGridOpensLikeAModelWithNorthAlongMinusZ) {
    const SceneSource source = loadSceneSource(folder / "hill.asc");
    const Scene scene = source.compose();
    EXPECT_EQ(scene.mesh->triangles.size(), 6);
    EXPECT_EQ(scene.mesh->bounds.lower, vec3(-10, -10, -10));
    EXPECT_EQ(std::ranges::count(scene.mesh->positions, vec3(0, 10, -10)), 1);
    EXPECT_GT(scene.camera.position.y, 10.0f);
    EXPECT_EQ(source.placedModel().lights.size(), 2);
}

TEST_F(TerrainScene, AModelStandsOnTheGroundAtTheOrigin) {
    const SceneSource source = load(R"({"model": "hut.obj", "materials": {"terrain/Ground": {"color": [1, 0, 0]}},
        "terrain": {"grid": "hill.asc", "origin": [125, 205], "height_scale": 2, "clouds": {"height": 90}}})");
    const Scene scene = source.compose();
    EXPECT_EQ(scene.terrain->tiles[0].heightAt({0, 0}), 0.0f);
    EXPECT_EQ(scene.terrain->tiles[0].heightAt({-10, -20}), 32.0f);
    EXPECT_FALSE(scene.terrain->hasTriangle(0));
    EXPECT_EQ(scene.materials[scene.mesh->materialOfTriangle[1]].finish.albedo, vec3(1, 0, 0));
    EXPECT_EQ(scene.mesh->bounds.upper.y, 90.0f);
    const auto& mask = scene.materials.back().cutoutMap->pixels;
    EXPECT_NEAR(double(std::ranges::count(mask, 255, &Rgba8::a)) / double(mask.size()), 0.3, 0.01);

    saveSceneDescription(folder / "elsewhere" / "b.scene.json", source.description);
    EXPECT_EQ(loadSceneSource(folder / "elsewhere" / "b.scene.json").compose().mesh->positions, scene.mesh->positions);
}

TEST_F(TerrainScene, AModelBesideAGapStandsAtTheHeightOfTheNearestGround) {
    const Scene scene =
        load(R"({"model": "hut.obj", "terrain": {"grid": "hill.asc", "origin": [113, 225]}})").compose();
    EXPECT_EQ(scene.terrain->tiles[0].heightOf({1, 0}), 0.0f);
}

TEST_F(TerrainScene, ASurveyedModelKeepsItsPlaceAndHeightOnTheGrid) {
    folder.write("survey.asc", "ncols 3 nrows 3 xllcorner 499985 yllcorner 4399965 cellsize 10\n"
                               "500 503 504\n500 500 500\n500 500 500\n");
    // Its first corner is on the north-east node.
    folder.write("shed.obj", "v 500010 4399990 504\nv 500009 4399990 504\nv 500010 4399990 506\nf 1 2 3\n");
    const SceneSource source = load(R"({"model": "shed.obj", "up_axis": "z", "terrain": {"grid": "survey.asc"}})");
    const Scene scene = source.compose();
    const TerrainTile& ground = scene.terrain->tiles[0];
    const vec2 node = ground.pointOf({2, 0});
    EXPECT_EQ(std::ranges::count(scene.mesh->positions, vec3(node.x, ground.heightOf({2, 0}), node.y)), 2);
    EXPECT_EQ(source.ground().heights, ground.heights);

    const auto misplaced = testing::HasSubstr("cannot keep its place");
    EXPECT_THAT(warningsOf(R"({"model": "shed.obj", "terrain": {"grid": "survey.asc"}})"), misplaced);
    folder.write("town.obj", "v 499000 0 -4399980\nv 501000 0 -4399980\nv 500000 9 -4399980\nf 1 2 3\n");
    EXPECT_THAT(warningsOf(R"({"model": "town.obj", "terrain": {"grid": "survey.asc"}})"), misplaced);
}

TEST_F(TerrainScene, OpensAgainAfterItsPaintedCloudsAreSwitchedOff) {
    SceneDescription description = load(R"({"model": "hill.asc", "terrain": {"clouds": {}},
        "materials": {"terrain/Clouds": {"color": [1, 0, 0]}}})")
                                       .description;
    description.terrain.clouds.reset();
    saveSceneDescription(folder / "b.scene.json", description);
    EXPECT_EQ(loadSceneSource(folder / "b.scene.json").description, description);
}

TEST_F(TerrainScene, ItsTextureMayBeInAnyFormatThatAModelsMay) {
    // Like TIFF and WebP, this is one that only Qt reads.
    folder.write("cover.ppm", "P3\n1 1\n255\n10 20 30\n");
    const Scene scene = load(R"({"model": "hill.asc", "terrain": {"texture": "cover.ppm"}})").compose();
    EXPECT_EQ(scene.materials.at(0).albedoMap->at(0, 0), (Rgba8{10, 20, 30}));
}

TEST_F(TerrainScene, WarnsOfEachGuessThatTheSceneDoesNotSettle) {
    EXPECT_EQ(warningsOf(R"({"model": "hill.asc"})"), "");
    folder.write("hill.prj", R"(PROJCS["Plane",UNIT["Foot_US",0.3048]])");
    EXPECT_THAT(warningsOf(R"({"model": "hill.asc"})"), testing::HasSubstr("taken as feet"));
    EXPECT_EQ(warningsOf(R"({"model": "hill.asc", "terrain": {"height_scale": 3.28084}})"), "");

    folder.write("plain.png", encodePngGrid({Raster<float>({2, 2})}));
    EXPECT_THAT(warningsOf(R"({"model": "plain.png"})"), testing::HasSubstr("how large its cells are"));
    EXPECT_EQ(warningsOf(R"({"model": "plain.png", "terrain": {"cell_size": 2}})"), "");
}

TEST_F(TerrainScene, NamesWhatIsWrong) {
    const auto refuses = [&](std::string_view json, std::string_view cause) {
        return failsWith([&] { return load(json).compose(); }, {cause});
    };
    EXPECT_TRUE(refuses(R"({"model": "hut.obj", "terrain": {}})", "grid"));
    EXPECT_TRUE(refuses(R"({"model": "hut.obj", "terrain": {"grid": "hut.obj"}})", "must end in .asc"));
    EXPECT_TRUE(refuses(R"({"model": "hill.asc", "terrain": {"grid": "hill.asc"}})", "only one"));
    EXPECT_TRUE(refuses(R"({"model": "hill.asc", "units": "ft"})", "terrain.cell_size"));
    EXPECT_TRUE(refuses(R"({"model": "hill.asc", "terrain": {"origin": [0, 0]}})", "from (100, 200) to (130, 230)"));
}

} // namespace
} // namespace matchlight
