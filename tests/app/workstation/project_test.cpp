#include "app/workstation/project.h"

#include "tests/app/support/driving.h"
#include "tests/support/temp_folder.h"

namespace matchlight {
namespace {

/// A floor on level ground under clouds, with a prop whose model's origin is a corner of its base.
class OpenProject : public testing::Test {
public:
    OpenProject() {
        folder.write("ground.asc", "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 50\n0 0 0\n0 0 0\n0 0 0\n");
        folder.write("floor.obj", "v 0 1 0\nv 9 1 0\nv 0 1 9\nf 1 2 3\n");
        folder.write("tent.obj", "v 0 0 0\nv 2 0 0\nv 1 1 2\nf 1 2 3\n");
        folder.write("a.scene.json", R"({"model": "floor.obj", "terrain": {"grid": "ground.asc", "clouds": {}},
            "props": [{"name": "terrain", "model": "tent.obj", "position": [2, 1, 3]}]})");
        project.emplace(openProject(file, {}, {}));
        project->onSourceChanged = [] {};
    }

    void adjustEveryMaterial() {
        SceneDescription description = project->source().description;
        for (const Material& material : project->built.placed.materials) {
            description.materials[material.name] = {.roughness = 0.5f};
        }
        project->describe(description);
    }

    [[nodiscard]] SceneDescription savedAndOpened() const {
        saveSceneDescription(file, project->contents().description);
        return loadSceneSource(file).description;
    }

    TempFolder folder;
    std::filesystem::path file = folder / "a.scene.json";
    std::optional<Project> project;
};

TEST_F(OpenProject, StillOpensOnceAdjustedCloudsHaveCleared) {
    adjustEveryMaterial();
    SceneDescription clear = project->source().description;
    clear.terrain.clouds.reset();
    project->describe(clear);
    EXPECT_EQ(savedAndOpened().materials.size(), clear.materials.size());
}

TEST_F(OpenProject, ARemovedPropTakesOnlyItsOwnMaterials) {
    adjustEveryMaterial();
    project->removeProp(0);
    EXPECT_TRUE(savedAndOpened().materials.contains("terrain/Ground"));
}

TEST_F(OpenProject, PropsFollowAChangeOfUnits) {
    constexpr vec3 foot(1.0f, 0.0f, 1.0f);
    const Pose moved{{5.0f, 1.0f, 2.0f}, 90.0f};
    project->document().poseProp("terrain", moved);
    const ProjectContents before = project->contents();
    SceneDescription description = before.description;
    description.units = LengthUnit::Centimetre;
    project->describe(description);

    const ProjectContents after = project->contents();
    EXPECT_TRUE(driving::within(after.description.props.at(0).pose.placed(foot), {0.03f, 0.01f, 0.04f}, 1e-5f));
    EXPECT_TRUE(driving::within(after.rig.poses.at("terrain").placed(foot), 0.01f * moved.placed(foot), 1e-5f));
    project->document().undo();
    EXPECT_TRUE(project->contents() == before);
}

TEST_F(OpenProject, EditsOfAPropThatIsGoneAreNotSaved) {
    project->removeProp(0);
    adjustEveryMaterial();
    project->document().poseProp("terrain", Pose{.turn = 5.0f});
    EXPECT_EQ(savedAndOpened().materials.size(), project->built.placed.materials.size() - 1);
    EXPECT_TRUE(project->contents().rig.poses.empty());
}

} // namespace
} // namespace matchlight
