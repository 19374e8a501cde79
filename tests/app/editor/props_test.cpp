#include "app/tools/prop_gizmo.h"
#include "app/viewport/gizmo_view.h"
#include "app/viewport/points.h"
#include "core/scene_file/scene_file.h"
#include "render/rays/stage.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/temp_folder.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>

namespace matchlight {
namespace {

/// The test room with a pyramid, whose model's origin is a corner of its base.
class PropEditing : public EditorWindow {
public:
    static constexpr vec3 home{0.6f, 0.0f, -1.2f};
    static constexpr vec3 middle{0.2f, 0.0f, 0.2f};

    PropEditing() {
        const TempFolder folder;
        const Scene pyramid = loadScene(folder.write(
            "a.obj",
            "v 0 0 0\nv 0.4 0 0\nv 0.4 0 0.4\nv 0 0 0.4\nv 0.2 1.2 0.2\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"));
        Scene scene = setup.stage->scene();
        scene.props = {{"Pyramid", pyramid.mesh, pyramid.materials, {home}}};
        setup.stage = std::make_shared<const Stage>(scene);
    }

    [[nodiscard]] Pose pose() const { return setup.stage->scene().props[0].poseIn(document.rig().poses); }
    [[nodiscard]] vec3 foot() const { return pose().placed(middle); }
    [[nodiscard]] QPoint onProp() const { return at(foot() + vec3(0.0f, 0.3f, 0.0f)); }
    void dragFootTo(vec3 point) const { drag(onProp(), onProp() + at(point) - at(foot())); }
    [[nodiscard]] QPoint grip(std::size_t which) const {
        const PropGizmo gizmo(dynamic_cast<GizmoView*>(editor->liveView())->viewpoint(), 0);
        return toQPoint(gizmo.grips().at(which).at).toPoint();
    }
};

TEST_F(PropEditing, ADragSlidesItOverTheFloorAsOneUndoStep) {
    openAndWait(LightType::Omni);
    dragFootTo({-1.0f, 0.0f, -1.3f});
    EXPECT_TRUE(within(foot(), {-1.0f, 0.0f, -1.3f}, 0.05f));
    EXPECT_EQ(pose().position.y, 0.0f);
    EXPECT_EQ(editor->selection(), std::nullopt);
    EXPECT_EQ(named<QTabWidget>(*editor)->tabText(named<QTabWidget>(*editor)->currentIndex()), "Props");
    awaitFrame();
    EXPECT_EQ(undoAll(), 1);
    EXPECT_TRUE(document.rig().poses.empty());
}

TEST_F(PropEditing, ItClimbsOntoFurnitureAndStopsAtWalls) {
    openAndWait(LightType::Omni);
    dragFootTo({0.0f, 0.0f, 0.0f});
    EXPECT_TRUE(within(foot(), {0.0f, 1.0f, 0.0f}, 0.05f));
    document.undo();
    dragFootTo({0.8f, 0.0f, -4.0f});
    EXPECT_NEAR(foot().z, -1.8f, 0.1f);
}

TEST_F(PropEditing, ItsRingTurnsItAboutItsMiddleAndItsArrowLiftsIt) {
    openAndWait(LightType::Omni);
    driving::click(editor->liveView(), onProp());
    EXPECT_FALSE(document.canUndo());
    drag(grip(0), at(foot() + vec3(0.5f, 0.0f, 0.0f)));
    EXPECT_NEAR(pose().turn, 90.0f, 5.0f);
    EXPECT_TRUE(within(foot(), home + middle, 1e-4f));
    drag(grip(1), grip(1) - QPoint(0, 30));
    EXPECT_GT(foot().y, 0.1f);
    EXPECT_TRUE(within(foot() * vec3(1, 0, 1), home + middle, 1e-4f));
    EXPECT_EQ(undoAll(), 2);
}

TEST_F(PropEditing, TheKeyboardAndThePanelReachItToo) {
    openAndWait(LightType::Omni);
    editor->state().selectProp(0);
    driving::hit(Qt::Key_Left);
    EXPECT_LT(pose().position.x, home.x - 0.01f);
    driving::hit(Qt::Key_Right, Qt::ControlModifier);
    EXPECT_EQ(pose().turn, 5.0f);
    driving::enter(named(*editor, "propPositionY"), "0.5");
    EXPECT_EQ(pose().position.y, 0.5f);
    named<QPushButton>(*editor, "putPropBack")->click();
    EXPECT_EQ(pose(), Pose{home});
}

TEST_F(PropEditing, InATrialItIsPutBackWhereItStarted) {
    const Pose start{{-1.0f, 0.0f, -1.0f}, 30.0f};
    setup.start.poses["Pyramid"] = start;
    open(LightType::Omni);
    document.poseProp("Pyramid", Pose{{0.0f, 0.0f, -1.5f}});
    editor->state().selectProp(0);
    auto* putBack = named<QPushButton>(*editor, "putPropBack");
    putBack->click();
    EXPECT_EQ(pose(), start);
    EXPECT_FALSE(putBack->isEnabled());
}

TEST_F(PropEditing, ATaskCanFixIt) {
    setup.restrictions.mayMoveProps = false;
    openAndWait(LightType::Omni);
    dragFootTo({-1.0f, 0.0f, -1.3f});
    editor->state().selectProp(0);
    EXPECT_EQ(editor->state().selectedProp(), std::nullopt);
    EXPECT_FALSE(document.canUndo());
    EXPECT_EQ(named<QTabWidget>(*editor)->count(), 1);
}

TEST_F(PropEditing, ItsShadowCanBeDraggedLikeAnyOther) {
    Light lamp = testRoomLight(LightType::Omni);
    lamp.position = {1.8f, 2.4f, -1.0f};
    openAndWait(std::vector{lamp});
    trigger("tool.shadow");
    drag(at({0.3f, 0.0f, -1.0f}), at({0.3f, 0.0f, -1.3f}));
    EXPECT_GT(light().position.z, -0.8f);
    EXPECT_EQ(pose(), Pose{home});
}

TEST_F(PropEditing, AnAuthorCanSeeTheProbes) {
    setup.audience = Audience::Author;
    openAndWait(LightType::Omni);
    const QImage without = editor->liveView()->grab().toImage();
    trigger("probes");
    EXPECT_TRUE(eventually([&] { return editor->liveView()->grab().toImage() != without; }));
}

} // namespace
} // namespace matchlight
