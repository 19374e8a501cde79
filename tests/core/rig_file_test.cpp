#include "core/rig/rig_file.h"

#include "core/rig/document.h"
#include "tests/core/random_light.h"
#include "tests/support/errors.h"
#include "tests/support/temp_folder.h"

namespace matchlight {
namespace {

Rig loadRigWithLights(std::string_view lights) {
    return loadRig(TempFolder().write("a.rig.json", fmt::format(R"({{"lights": [{}]}})", lights)));
}

std::string keyLightWith(std::string_view fields) {
    return fmt::format(R"({{"name": "Key", "role": "key", "color": [1, 0.5, 0], {}}})", fields);
}

TEST(RigFile, RandomRigsSurviveSavingWhole) {
    std::mt19937 random(3);
    Document document;
    for (int i = 0; i < 100; ++i) {
        document.addLight(randomLight(random));
    }
    document.poseProp("Váza", Pose{{0.1f, -2.0f, 3e5f}, -33.3f});
    const TempFolder folder;
    saveRig(folder / "a.rig.json", document.rig());
    EXPECT_EQ(loadRig(folder / "a.rig.json"), document.rig());
}

TEST(RigFile, AHandTypedLightIsRead) {
    const Rig rig = loadRigWithLights(keyLightWith(R"("type": "SPOT", "intensity": 5, "position": [1, 2, 3],
                                                      "target": [0, 0, 1], "inner_angle": 5, "outer_angle": 9)"));
    const Light expected{.id = LightId{1},
                         .name = "Key",
                         .type = LightType::Spot,
                         .color = {1, 0.5f, 0},
                         .intensity = 5,
                         .position = {1, 2, 3},
                         .target = {0, 0, 1},
                         .innerAngle = 5,
                         .outerAngle = 9};
    EXPECT_EQ(rig, Rig{{expected}});
}

TEST(RigFile, ACopiedLightGetsItsOwnId) {
    const std::string sky = keyLightWith(R"("id": 4, "type": "sky", "intensity": 1)");
    const Rig rig = loadRigWithLights(sky + "," + sky);
    EXPECT_EQ(rig.lights.at(0).id, LightId{4});
    EXPECT_EQ(rig.lights.at(1).id, LightId{5});
}

TEST(RigFile, EachFaultIsNamed) {
    const auto refuses = [](std::string_view fields, std::string_view cause) {
        return failsWith([&] { return loadRigWithLights(keyLightWith(fields)); }, {"a.rig.json: lights[0]", cause});
    };
    EXPECT_TRUE(refuses(R"("type": "sky", "intensty": 1)", "did you mean \"intensity\""));
    EXPECT_TRUE(refuses(R"("type": "sky", "intensity": -1)", "intensity: must be at least 0"));
    EXPECT_TRUE(refuses(R"("type": "lamp", "intensity": 1)", "omni, spot, area, sun or sky"));
    EXPECT_TRUE(refuses(R"("type": "omni", "intensity": 1)", "\"position\" is missing"));
    EXPECT_TRUE(refuses(R"("type": "sun", "intensity": 1, "direction": [0, 0, 0])", "direction: has zero length"));
    const std::string aimed = R"("intensity": 1, "position": [0, 1, 0], "target": )";
    EXPECT_TRUE(refuses(aimed + R"([0, 0, 0], "type": "area", "size": [1, -1])", "size[1]: must be at least 0"));
    EXPECT_TRUE(refuses(aimed + R"([0, 1, 0], "type": "area", "size": [1, 1])", "target: is the same"));
    EXPECT_TRUE(refuses(aimed + R"([0, 0, 0], "type": "spot", "inner_angle": 9, "outer_angle": 5)", "must not exceed"));
}

TEST(RigFile, APoseNeedsAPositionAndAPropOfItsOwn) {
    const auto refuses = [](std::string_view props, std::string_view cause) {
        return failsWith([&] { return parseRig(fmt::format(R"({{"lights": [], "props": [{}]}})", props), "a"); },
                         {cause});
    };
    const std::string vase = R"({"name": "Vase", "position": [0, 0, 0]})";
    EXPECT_TRUE(refuses(R"({"name": "Vase", "turn": 90})", "props[0]: the field \"position\" is missing"));
    EXPECT_TRUE(refuses(vase + "," + vase, "props[1].name: already has a pose"));
}

TEST(RigFile, ARigThatCouldNotBeOpenedNeverReplacesAFile) {
    const TempFolder folder;
    const Rig good{{Light{.id = LightId{1}}}};
    const Rig aimless{{Light{.id = LightId{1}, .type = LightType::Spot, .target = vec3(0.0f)}}};
    saveRig(folder / "a.rig.json", good);
    EXPECT_TRUE(failsWith([&] { saveRig(folder / "a.rig.json", aimless); }, {"target"}));
    EXPECT_EQ(loadRig(folder / "a.rig.json"), good);
    EXPECT_EQ(parseRig(formatRig(aimless), "log"), aimless);
}

TEST(Light, ItsWidthLiesLevelAndAlongXWhenItLooksDown) {
    const LightAxes north = axesOf({.type = LightType::Area, .target = {0, 0, -2}});
    EXPECT_EQ(north.right, vec3(1, 0, 0));
    EXPECT_EQ(north.up, vec3(0, 1, 0));
    const LightAxes down = axesOf({.type = LightType::Sun, .direction = {0, -1e-30f, 0}});
    EXPECT_EQ(down.right, vec3(1, 0, 0));
    EXPECT_EQ(down.forward, vec3(0, -1, 0));
}

} // namespace
} // namespace matchlight
