#include "tests/app/editor/editor_fixture.h"

#include <QLabel>
#include <glm/vector_relational.hpp>

namespace matchlight {
namespace {

using EditorTools = EditorWindow;

TEST_F(EditorTools, DraggedLightStaysUnderThePointerAndIsOneUndoStep) {
    openAndWait(LightType::Omni);
    const QPoint to = handle(Handle::Body) + QPoint(90, 40);
    drag(handle(Handle::Body), to);
    EXPECT_LE((at(light().position) - to).manhattanLength(), 2);
    driving::hit(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(light(), testRoomLight(LightType::Omni));
    EXPECT_FALSE(document.canUndo());
    driving::hit(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_LE((at(light().position) - to).manhattanLength(), 2);
}

TEST_F(EditorTools, EscapeCancelsADragAndTheRestOfItIsIgnored) {
    openAndWait(LightType::Omni);
    const QPoint from = handle(Handle::Body);
    driving::press(editor->liveView(), from);
    driving::glide(editor->liveView(), from, from + QPoint(50, 0));
    ASSERT_NE(light(), testRoomLight(LightType::Omni));
    driving::hit(Qt::Key_Escape);
    driving::glide(editor->liveView(), from, from + QPoint(80, 30));
    driving::letGo(editor->liveView(), from + QPoint(80, 30));
    EXPECT_EQ(light(), testRoomLight(LightType::Omni));
    EXPECT_FALSE(document.canUndo());
}

TEST_F(EditorTools, DisablingTheEditorCancelsADrag) {
    openAndWait(LightType::Omni);
    const QPoint from = handle(Handle::Body);
    driving::press(editor->liveView(), from);
    driving::glide(editor->liveView(), from, from + QPoint(50, 0));
    editor->setEnabled(false);
    EXPECT_FALSE(document.inGesture());
    EXPECT_EQ(light(), testRoomLight(LightType::Omni));
}

TEST_F(EditorTools, ClickSelectsWithoutEditing) {
    Light other = testRoomLight(LightType::Spot);
    other.id = LightId{2};
    other.position.x = 1.2f;
    std::optional<LightId> reported;
    callbacks.onSelectionChanged = [&](std::optional<LightId> id) { reported = id; };
    openAndWait(std::vector{testRoomLight(LightType::Omni), other});
    driving::click(editor->liveView(), at(other.position));
    EXPECT_EQ(reported, other.id);
    EXPECT_EQ(document.revision(), Revision{});
}

TEST_F(EditorTools, AxesAndPlanesLeaveTheOtherCoordinatesAlone) {
    Light start = testRoomLight(LightType::Omni);
    start.position = {-1.2f, 0.5f, -0.2f}; // Off to one side, where no axis or plane is seen end-on.
    openAndWait(std::vector{start});
    for (const auto& [grip, free] : {std::pair{Handle::AxisX, vec3(1, 0, 0)},
                                     {Handle::AxisY, {0, 1, 0}},
                                     {Handle::AxisZ, {0, 0, 1}},
                                     {Handle::PlaneYZ, {0, 1, 1}},
                                     {Handle::PlaneXZ, {1, 0, 1}},
                                     {Handle::PlaneXY, {1, 1, 0}}}) {
        SCOPED_TRACE(int(grip));
        drag(handle(grip), handle(grip) + QPoint(25, -9));
        EXPECT_EQ(vec3(notEqual(light().position, start.position)), free);
        EXPECT_EQ(undoAll(), 1);
    }
}

TEST_F(EditorTools, TargetLandsOnTheSurfaceUnderThePointer) {
    openAndWait(LightType::Spot);
    drag(handle(Handle::Target), at({-1.0f, 1.0f, -2.0f}));
    EXPECT_TRUE(within(light().target, {-1.0f, 1.0f, -2.0f}, 0.04f));
    EXPECT_EQ(light().position, testRoomLight(LightType::Spot).position);
}

TEST_F(EditorTools, ConeOpensAndKeepsItsSoftness) {
    openAndWait(LightType::Spot);
    const QPoint outwards = handle(Handle::OuterCone) - handle(Handle::InnerCone);
    drag(handle(Handle::OuterCone), handle(Handle::OuterCone) + outwards / 3);
    EXPECT_GT(light().outerAngle, 35.0f);
    EXPECT_NEAR(light().innerAngle / light().outerAngle, 20.0f / 30.0f, 1e-4f);

    const Light opened = light();
    drag(handle(Handle::InnerCone), handle(Handle::InnerCone) + outwards / 4);
    EXPECT_LT(light().innerAngle, opened.innerAngle - 3.0f);
    EXPECT_EQ(light().outerAngle, opened.outerAngle);
}

TEST_F(EditorTools, AreaEdgeFollowsThePointer) {
    Light panel = testRoomLight(LightType::Area);
    panel.target = panel.position + vec3(0.0f, 0.0f, 1.0f);
    openAndWait(std::vector{panel});
    drag(handle(Handle::Width), at(panel.position - vec3(0.7f, 0.0f, 0.0f)));
    drag(handle(Handle::Height), at(panel.position - vec3(0.0f, 0.5f, 0.0f)));
    EXPECT_TRUE(within(vec3(light().size, 0.0f), {1.4f, 1.0f, 0.0f}, 0.05f));
}

TEST_F(EditorTools, SunTurnsWithItsMarker) {
    openAndWait(LightType::Sun);
    const QPoint to = handle(Handle::Body) + QPoint(70, 20);
    drag(handle(Handle::Body), to);
    EXPECT_LE((handle(Handle::Body) - to).manhattanLength(), 2);
    EXPECT_LT(light().direction.x, normalize(testRoomLight(LightType::Sun).direction).x - 0.2f);
}

TEST_F(EditorTools, PlacePutsTheLightInFrontOfTheClickedWall) {
    openAndWait(LightType::Omni);
    driving::hit(Qt::Key_2);
    driving::click(editor->liveView(), at({1.0f, 1.0f, -2.0f}));
    EXPECT_TRUE(within(light().position * vec3(1, 1, 0), {1.0f, 1.0f, 0.0f}, 0.03f));
    EXPECT_TRUE(light().position.z > -1.8f && light().position.z < -1.0f) << light().position.z;
    EXPECT_EQ(undoAll(), 1);
}

TEST_F(EditorTools, PoolTurnsTheSpotThatCastsIt) {
    openAndWait(LightType::Spot);
    editor->select(std::nullopt);
    driving::hit(Qt::Key_3);
    drag(at(light().target), at({-1.2f, 0.0f, -0.6f}));
    EXPECT_EQ(editor->selection(), key);
    EXPECT_TRUE(within(light().target, {-1.2f, 0.0f, -0.6f}, 0.05f));
    EXPECT_EQ(light().position, testRoomLight(LightType::Spot).position);
}

TEST_F(EditorTools, ShadowSwingsTheLightAboutItsCaster) {
    Light bulb = testRoomLight(LightType::Omni);
    bulb.position = {-1.0f, 2.0f, 0.0f};
    openAndWait(std::vector{bulb});
    driving::hit(Qt::Key_4);
    // The plate's centre is (0, 1, 0), so the light and the shadow mirror each other through it.
    drag(at({1.0f, 0.0f, 0.0f}), at({-1.0f, 0.0f, 0.0f}));
    EXPECT_TRUE(within(light().position, {1.0f, 2.0f, 0.0f}, 0.06f));
}

TEST_F(EditorTools, ShadowToolSaysWhyALitSpotCannotBeDragged) {
    openAndWait(LightType::Omni);
    driving::hit(Qt::Key_4);
    drag(at({-1.5f, 0.0f, -1.5f}), at({-1.0f, 0.0f, -1.0f}));
    EXPECT_FALSE(document.canUndo());
    EXPECT_TRUE(named<QLabel>(*editor, "explanation")->text().contains("inside a shadow"));
}

TEST_F(EditorTools, HighlightPutsTheLightOnTheMirrorDirection) {
    openAndWait(LightType::Omni);
    driving::hit(Qt::Key_5);
    const vec3 glint(0.8f, 0.0f, 0.0f);
    drag(at({1.0f, 0.0f, -1.0f}), at(glint));
    const vec3 halfway = normalize(light().position - glint) + normalize(testRoomCamera.position - glint);
    EXPECT_TRUE(within(normalize(halfway), {0.0f, 1.0f, 0.0f}, 0.02f));
    EXPECT_GT(light().position.z, -2.0f) << "a key light must stay inside the room";
}

TEST_F(EditorTools, KeysAndWheelMoveAndAim) {
    openAndWait(LightType::Spot);
    const Light start = light();
    const QPoint before = handle(Handle::Body);
    driving::hit(Qt::Key_Right);
    driving::hit(Qt::Key_Right);
    EXPECT_EQ(handle(Handle::Body), before + QPoint(16, 0));
    driving::scroll(editor->liveView(), before, 2);
    EXPECT_EQ(handle(Handle::Body), before + QPoint(16, 0));
    EXPECT_LT(light().position.z, start.position.z - 0.1f);
    driving::hit(Qt::Key_Left, Qt::ControlModifier);
    EXPECT_LT(light().target.x, start.target.x);
    driving::hit(Qt::Key_Plus);
    EXPECT_NEAR(light().intensity, 2.0f * 1.189207f, 1e-4f);
    undoAll();
    EXPECT_EQ(light(), start);
}

TEST_F(EditorTools, AddedLightsAreInViewAndCanBeDuplicatedAndDeleted) {
    openAndWait(std::vector<Light>{});
    for (const Qt::Key type : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
        driving::hit(type, Qt::ControlModifier);
        const Light& added = document.rig().lights.back();
        EXPECT_EQ(editor->selection(), added.id);
        EXPECT_EQ(editor->handlePosition(added.id, Handle::Body), at(added.position));
        EXPECT_TRUE(all(lessThan(abs(added.position - vec3(0.0f, 1.5f, 0.0f)), vec3(2.0f, 1.5f, 2.0f))));
    }
    driving::hit(Qt::Key_D, Qt::ControlModifier);
    ASSERT_EQ(document.rig().lights.size(), 4U);
    EXPECT_EQ(document.rig().lights.back().name, "Area 2");
    driving::hit(Qt::Key_BracketRight);
    driving::hit(Qt::Key_Delete);
    EXPECT_EQ(light().type, LightType::Spot);
    EXPECT_EQ(undoAll(), 5);
}

} // namespace
} // namespace matchlight
