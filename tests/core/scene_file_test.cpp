#include "core/scene_file/scene_file.h"

#include "core/base/limits.h"
#include "core/rig/rig_file.h"
#include "core/scene/built_in_scenes.h"
#include "core/scene/props.h"
#include "core/scene_file/scene_source.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

namespace matchlight {
namespace {

class SceneFile : public testing::Test {
protected:
    SceneFile() {
        folder_.write("models/a.mtl", "newmtl Paint\nKd 1 0 0\n");
        folder_.write("models/a.obj", "mtllib a.mtl\nusemtl Paint\nv 0 0 0\nv 1000 0 0\nv 0 500 2000\nf 1 2 3\n");
    }

    [[nodiscard]] Scene loadWith(std::string_view fields) const {
        return loadScene(folder_.write("a.scene.json", fmt::format(R"({{"model": "Models\\a.obj", {}}})", fields)));
    }

    TempFolder folder_;
};

TEST_F(SceneFile, UnitsAndUpAxisTurnTheModelButNotTheCamera) {
    const Scene scene = loadWith(R"("units": "MM", "up_axis": "Z",
                                    "camera": {"position": [0, 1, 3], "target": [0, 1, 0], "fov": 30})");
    EXPECT_EQ(scene.mesh->bounds.lower, vec3(0, 0, -0.5f));
    EXPECT_EQ(scene.mesh->bounds.upper, vec3(1, 2, 0));
    EXPECT_EQ(scene.camera, (Camera{.position = {0, 1, 3}, .target = {0, 1, 0}, .fov = 30}));
}

TEST_F(SceneFile, APropStandsAtItsPositionWithItsOwnMaterials) {
    const Scene loaded = loadWith(R"("props": [{"name": "Vase", "model": "models/a.obj", "position": [0, 0, -5]}],
                                     "materials": {"Vase/Paint": {"color": [0, 0, 1]}})");
    EXPECT_EQ(loaded.mesh->triangles.size(), 1);
    const Scene scene = withPropsMerged(loaded, {});
    EXPECT_EQ(scene.mesh->bounds.lower.z, -5.0f);
    EXPECT_EQ(scene.materials.at(scene.mesh->materialOfTriangle.at(0)).finish.albedo, vec3(1, 0, 0));
    EXPECT_EQ(scene.materials.at(scene.mesh->materialOfTriangle.at(1)).finish.albedo, vec3(0, 0, 1));
}

TEST_F(SceneFile, ARigMovesAndTurnsAPropByItsName) {
    const Scene scene = loadWith(R"("props": [{"name": "Vase", "model": "models/a.obj"},
                                              {"name": "Vase", "model": "models/a.obj"}])");
    // The model reaches 1000 along X, which a quarter turn anticlockwise points north.
    EXPECT_NEAR(withPropsMerged(scene, {{"Vase 2", {{0, 0, -5}, 90}}}).mesh->bounds.lower.z, -1005.0f, 0.01f);
    EXPECT_EQ(completePoses({{"Vase 2", {.turn = 9}}}, homesOf(scene), ""),
              (Poses{{"Vase", {}}, {"Vase 2", {.turn = 9}}}));
    EXPECT_TRUE(failsWith(
        [&] {
            completePoses({{"Vose", {}}}, homesOf(scene), "a.rig.json");
        },
        {"no prop called \"Vose\""}));
}

TEST_F(SceneFile, PropsShareAModelAndCountTowardsTheLimitOnTriangles) {
    std::string fan = "v 0 1 0\nv 0 0 0\n";
    for (std::size_t i = 1; i <= limits::triangles / limits::props + 1; ++i) {
        fan += fmt::format("v {} 0 0\nf 1 {} {}\n", i, i + 1, i + 2);
    }
    SceneDescription description{folder_ / "models/a.obj"};
    const auto fanFile = folder_.write("fan.obj", fan);
    const auto loadWithProps = [&](std::size_t count) {
        description.props.assign(count, {"Fan", fanFile});
        saveSceneDescription(folder_ / "a.scene.json", description);
        return loadScene(folder_ / "a.scene.json");
    };
    const Scene scene = loadWithProps(2);
    EXPECT_EQ(scene.props.at(0).mesh, scene.props.at(1).mesh);
    EXPECT_TRUE(failsWith([&] { return loadWithProps(limits::props); }, {"a.scene.json", "the limit is 20000000"}));
}

TEST_F(SceneFile, OverridesApplyWithoutImportingAgain) {
    SceneSource source = loadSceneSource(folder_ / "models/a.obj");
    source.description.materials["Paint"] = {.specular = 0.04f, .roughness = 0.5f};
    const Scene scene = source.compose();
    EXPECT_EQ(scene.mesh, source.model.mesh);
    EXPECT_EQ(scene.materials.at(0).finish.albedo, vec3(1, 0, 0));
    EXPECT_EQ(scene.materials.at(0).finish.specular, vec3(0.04f));
    EXPECT_EQ(scene.materials.at(0).finish.alpha, 0.25f);
}

TEST_F(SceneFile, ASavedSceneOpensWholeAfterItsFolderMoves) {
    const auto describe = [](const std::filesystem::path& model) {
        return SceneDescription{model,
                                LengthUnit::Inch,
                                UpAxis::Z,
                                Camera{.fov = 33.3f},
                                {{"Paint", {vec3(0.1f), 0.2f, 0.3f}}},
                                {{"Vase", model, {{1, 2, 3}, 45}}}};
    };
    saveSceneDescription(folder_ / "scenes/a.scene.json", describe(folder_ / "models/a.obj"));
    const TempFolder moved;
    std::filesystem::rename(folder_.path(), moved.path());
    EXPECT_EQ(loadSceneDescription(moved / "scenes/a.scene.json"), describe(moved / "models/a.obj"));
}

TEST_F(SceneFile, AModelThatIsALinkIsSavedByItsOwnName) {
    const SceneDescription description{folder_ / "link.obj"};
    std::filesystem::create_symlink(folder_.write("store/4f2a", "v 0 0 0"), description.model);
    saveSceneDescription(folder_ / "a.scene.json", description);
    EXPECT_EQ(loadSceneDescription(folder_ / "a.scene.json"), description);
}

TEST_F(SceneFile, ABareModelFitsInTheFrame) {
    const Scene scene = loadScene(folder_ / "models/a.obj");
    const Projection projection(scene.camera, {100, 100});
    for (const vec3 position : scene.mesh->positions) {
        const vec2 pixel = projection.pixelOf(position).value_or(vec2(-1.0f));
        EXPECT_EQ(pixel, clamp(pixel, 0.0f, 100.0f));
    }
}

TEST_F(SceneFile, EachFaultIsNamed) {
    const auto refuses = [&](std::string_view fields, std::string_view cause) {
        return failsWith([&] { return loadWith(fields); }, {"a.scene.json", cause});
    };
    EXPECT_TRUE(refuses(R"("camra": {})", "did you mean \"camera\""));
    EXPECT_TRUE(refuses(R"("camera": {"position": [1, 1, 1], "target": [1, 1, 1]})", "camera.target"));
    EXPECT_TRUE(refuses(R"("camera": {"position": [1, 1, 1], "target": [0, 0, 0], "fov": 180})", "camera.fov"));
    EXPECT_TRUE(refuses(R"("materials": {"Pant": {}})", "did you mean \"Paint\""));
    EXPECT_TRUE(refuses(R"("props": [{"name": "Vase", "model": "vase.obj"}])", "props[0].model: there is no file"));
}

TEST(Projection, SpansTheFieldOfViewAndInvertsItsRays) {
    const Projection projection({.position = {0, 0, 2}, .fov = 90}, {200, 100});
    EXPECT_LT(distance(projection.rayThrough({0, 0}).direction, normalize(vec3(-2, 1, -1))), 1e-6f);
    const Ray ray = projection.rayThrough({30, 70});
    EXPECT_LT(distance(projection.pixelOf(ray.origin + 5.0f * ray.direction).value_or(vec2()), vec2(30, 70)), 1e-3f);
    EXPECT_FALSE(projection.pixelOf({0, 0, 3}));
}

TEST(Projection, ACameraThatLooksStraightDownHasNorthAtTheTop) {
    const Projection projection({.position = {0, 5, 0}}, {100, 100});
    EXPECT_LT(projection.rayThrough({50, 0}).direction.z, -0.3f);
}

TEST(BuiltInScenes, EachOpensWithRigsOfOneTwoAndSeveralLights) {
    for (const BuiltInScene& scene : builtInScenes) {
        SCOPED_TRACE(scene.name);
        const SceneSource source = loadSceneSource(scene.sceneFile());
        EXPECT_TRUE(source.description.camera);
        EXPECT_TRUE(source.model.faults.empty());
        EXPECT_EQ(loadRig(scene.rigFile(builtInRigs[0])).lights.size(), 1);
        EXPECT_EQ(loadRig(scene.rigFile(builtInRigs[1])).lights.size(), 2);
        EXPECT_GE(loadRig(scene.rigFile(builtInRigs[2])).lights.size(), 3);
    }
}

TEST_F(SceneFile, ACameraLeftWhereAFarModelWasIsRefused) {
    folder_.write("site.obj", "v 500000000 0 0\nv 500001000 0 0\nv 500000000 1000 0\nf 1 2 3\n");
    const auto seenFrom = [&](int x) {
        return loadSceneSource(folder_.write("a.scene.json", fmt::format(R"({{"model": "site.obj", "units": "mm",
            "camera": {{"position": [{0}, 0, 3], "target": [{0}, 0, 0]}}}})",
                                                                         x)));
    };
    EXPECT_EQ(seenFrom(0).compose().mesh->bounds.upper, vec3(1, 1, 0));
    EXPECT_TRUE(failsWith([&] { return seenFrom(500000); }, {"a.scene.json: the camera", "subtract (500000, 0, 0)"}));
}

} // namespace
} // namespace matchlight
