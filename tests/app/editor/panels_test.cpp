#include "app/panels/light_list.h"
#include "app/panels/number_box.h"
#include "tests/app/editor/editor_fixture.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QSlider>

#include <set>

namespace matchlight {
namespace {

using EditorPanels = EditorWindow;

TEST_F(EditorPanels, NumbersTakeAPointOrACommaInAnyLocale) {
    open(LightType::Omni);
    for (const QLocale::Language language : {QLocale::English, QLocale::Czech, QLocale::German}) {
        editor->setLocale(language);
        driving::enter(named(*editor, "brightness"), "2,5");
        EXPECT_NEAR(light().intensity, 5.656854f, 1e-4f);
        driving::enter(named(*editor, "brightness"), "-1.5");
        EXPECT_NEAR(light().intensity, 0.353553f, 1e-5f);
    }
    driving::hit(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_NEAR(light().intensity, 5.656854f, 1e-4f) << "undo belongs to the document once the number is entered";
    EXPECT_EQ(undoAll(), 5);
}

TEST_F(EditorPanels, SliderDragIsOneStepAndEscapeCancelsIt) {
    open(LightType::Omni);
    QWidget* slider = named(*editor, "brightnessSlider");
    const QPoint left(10, slider->height() / 2);
    const QPoint right(slider->width() - 10, left.y());
    driving::drag(slider, left, right);
    EXPECT_GT(light().intensity, 16.0f);
    EXPECT_EQ(undoAll(), 1);

    driving::press(slider, left);
    driving::hit(Qt::Key_Escape);
    driving::glide(slider, left, right);
    driving::letGo(slider, right);
    EXPECT_EQ(light().intensity, 2.0f);
    EXPECT_EQ(named<NumberBox>(*editor, "brightness")->value(), 1.0);
    EXPECT_FALSE(document.canUndo());
}

TEST_F(EditorPanels, ColourComesFromThePickerOrTheTemperature) {
    open(LightType::Omni);
    QWidget* picker = named(*editor, "color");
    driving::drag(picker, picker->rect().center(), {picker->width() / 3, 0});
    EXPECT_TRUE(within(light().color, {0.0f, 1.0f, 0.0f}, 0.03f));
    driving::enter(named(*editor, "temperature"), "2700");
    EXPECT_TRUE(light().color.r == 1.0f && light().color.g < 0.5f && light().color.b < 0.15f);
    EXPECT_EQ(named<NumberBox>(*editor, "temperature")->value(), 2700.0);
    EXPECT_EQ(undoAll(), 2);
}

TEST_F(EditorPanels, EachTypeShowsItsOwnSettings) {
    open(LightType::Omni);
    const auto chooseNext = [this](const char* choice) {
        named(*editor, choice)->setFocus();
        driving::hit(Qt::Key_Down);
    };
    EXPECT_FALSE(named(*editor, "cone")->isVisible());
    chooseNext("type");
    driving::enter(named(*editor, "cone"), "80");
    driving::enter(named(*editor, "softness"), "25");
    EXPECT_EQ(std::tuple(light().type, light().outerAngle, light().innerAngle),
              std::tuple(LightType::Spot, 40.0f, 30.0f));
    chooseNext("type");
    driving::enter(named(*editor, "width"), "1,25");
    driving::enter(named(*editor, "positionY"), "2.5");
    EXPECT_EQ(light().size, vec2(1.25f, 0.6f));
    EXPECT_EQ(light().position, vec3(-0.5f, 2.5f, -0.5f));
    chooseNext("type");
    driving::enter(named(*editor, "azimuth"), "90");
    driving::enter(named(*editor, "elevation"), "30");
    EXPECT_TRUE(within(light().direction, {-0.866025f, -0.5f, 0.0f}, 1e-4f)) << "a sun in the east shines west";
    chooseNext("role");
    EXPECT_EQ(light().role, LightRole::Fill);
}

TEST_F(EditorPanels, ListRenamesSolosAndMutes) {
    open(LightType::Omni);
    auto* list = static_cast<LightList*>(named(*editor, "lightList"));
    const auto clickCell = [list](LightList::Column column) {
        driving::click(list->viewport(), list->visualRect(list->model()->index(0, column)).center());
    };
    driving::hit(Qt::Key_F2);
    driving::enter(QApplication::focusWidget(), "<b>Rim</b>");
    ASSERT_TRUE(eventually([this] { return light().name == "<b>Rim</b>"; }));
    clickCell(LightList::SoloColumn);
    EXPECT_EQ(editor->state().view().solo, key);
    clickCell(LightList::MuteColumn);
    EXPECT_TRUE(light().muted);
    EXPECT_EQ(undoAll(), 2) << "solo is a way of looking, not an edit";
    EXPECT_EQ(list->topLevelItem(0)->text(0), "Key");
}

TEST_F(EditorPanels, RestrictionsHoldForPanelKeysAndHandles) {
    setup.restrictions = {.types = {LightType::Spot},
                          .roles = {LightRole::Fill},
                          .tools = {Tool::Move},
                          .locked = {Parameter::Position, Parameter::Intensity, Parameter::Cone},
                          .maxLights = 2,
                          .maySwitchMethod = false};
    openAndWait(LightType::Spot);
    drag(handle(Handle::Body), handle(Handle::Body) + QPoint(40, 40));
    for (const Qt::Key attempt : {Qt::Key_Left, Qt::Key_Plus, Qt::Key_M, Qt::Key_G, Qt::Key_4}) {
        driving::hit(attempt);
    }
    driving::hit(Qt::Key_1, Qt::ControlModifier);
    EXPECT_EQ(document.revision(), Revision{});
    EXPECT_EQ(editor->state().view().tool, Tool::Move);
    EXPECT_FALSE(editor->handlePosition(key, Handle::AxisX) || editor->handlePosition(key, Handle::OuterCone));
    EXPECT_FALSE(named(*editor, "brightness")->isEnabled());

    driving::hit(Qt::Key_2, Qt::ControlModifier);
    driving::hit(Qt::Key_2, Qt::ControlModifier);
    ASSERT_EQ(document.rig().lights.size(), 2U);
    EXPECT_EQ(document.rig().lights.back().role, LightRole::Fill);
}

TEST_F(EditorPanels, TabReachesEveryControlAndEachHasAName) {
    setup.audience = Audience::Author;
    setup.reference = Rig{};
    open(LightType::Spot);
    editor->resize(1366, 740);
    std::set<QString> reached;
    for (int presses = 0; presses < 80; ++presses) {
        driving::hit(Qt::Key_Tab);
        QWidget* control = QApplication::focusWidget();
        reached.insert(control->objectName());
        EXPECT_FALSE(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            << control->metaObject()->className();
    }
    for (const char* name : {"cameraView", "lightList", "addLightButton", "tool.shadowButton", "compare.wipeButton",
                             "type", "brightness", "brightnessSlider", "color", "cone", "targetZ", "exposure"}) {
        EXPECT_TRUE(reached.contains(name)) << name;
    }
}

} // namespace
} // namespace matchlight
