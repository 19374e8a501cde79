#include "app/threads/render_loop.h"
#include "app/viewport/workspace_view.h"
#include "render/bake/cache.h"
#include "tests/app/editor/editor_fixture.h"

#include <QAbstractButton>
#include <QLabel>

namespace matchlight {
namespace {

class EditorRadiosity : public EditorWindow {
protected:
    [[nodiscard]] bool statusBegins(const char* words) const {
        return eventually([&] { return named<QLabel>(*editor, "radiosity.status")->text().startsWith(words); });
    }
    void press(const char* button) const { named<QAbstractButton>(*editor, button)->click(); }

    /// Of the floor, from the top.
    [[nodiscard]] QColor workspaceColor() const {
        const QImage& image = static_cast<const WorkspaceView*>(named(*editor, "workspaceView"))->image();
        return image.isNull() ? QColor(Qt::black) : image.pixelColor(image.width() / 2, image.height() * 2 / 3);
    }

    static Light redLamp() {
        Light lamp = testRoomLight(LightType::Omni);
        lamp.color = {1.0f, 0.0f, 0.0f};
        return lamp;
    }
};

TEST_F(EditorRadiosity, LightsAnAuthorsWorkspaceAndFollowsEdits) {
    setup.audience = Audience::Author;
    open({redLamp()});
    trigger("workspace.top");
    EXPECT_TRUE(statusBegins("Settled"));
    EXPECT_TRUE(eventually([this] { return workspaceColor().red() > workspaceColor().blue() + 40; }));
    Light blue = light();
    blue.color = {0.0f, 0.0f, 1.0f};
    document.changeLight(blue);
    EXPECT_TRUE(eventually([this] { return workspaceColor().blue() > workspaceColor().red() + 40; }));
}

TEST_F(EditorRadiosity, LeavesAParticipantsWorkspaceUnlit) {
    openAndWait(std::vector{redLamp()});
    trigger("workspace.top");
    ASSERT_TRUE(eventually([this] { return workspaceColor().blue() > 60; }));
    EXPECT_EQ(editor->findChild<QWidget*>("radiosity.status"), nullptr);
    EXPECT_LT(workspaceColor().red(), workspaceColor().blue() + 20);
}

TEST_F(EditorRadiosity, TheInspectorStepsOneAtATimeOrAHundred) {
    setup.audience = Audience::Author;
    open(LightType::Omni);
    press("radiosity.step");
    EXPECT_TRUE(statusBegins("Paused at step 1,"));
    press("radiosity.step");
    press("radiosity.step");
    EXPECT_TRUE(statusBegins("Paused at step 3,"));
    press("radiosity.restart");
    EXPECT_TRUE(statusBegins("Paused at step 0,"));
    press("radiosity.hundredSteps");
    EXPECT_TRUE(statusBegins("Settled"));
}

TEST_F(EditorRadiosity, AConditionsLightSettlesAndSurvivesBeingSwitchedOff) {
    setup.restrictions.maySwitchMethod = true;
    const Rig rig{{testRoomLight(LightType::Omni)}, LightingMethod::Radiosity};
    setup.reference = rig;
    document = Document(rig);
    editor = std::make_unique<LightEditor>(document, setup, callbacks);
    editor->resize(900, 560);
    driving::present(*editor);
    const auto imageOf = [this](const char* name) {
        return static_cast<const FrameView*>(named(*editor, name))->image();
    };
    const auto matches = [&] {
        return !imageOf("cameraView").isNull() && imageOf("cameraView") == imageOf("referenceView");
    };
    EXPECT_TRUE(eventually(matches));

    Light moved = light();
    moved.position.x += 0.5f;
    document.changeLight(moved);
    trigger("bounce");
    EXPECT_TRUE(eventually([&] { return !matches(); }));
    trigger("bounce");
    EXPECT_EQ(document.rig().method, LightingMethod::Radiosity);
    document.changeLight(rig.lights[0]);
    EXPECT_TRUE(eventually(matches));
}

TEST_F(EditorRadiosity, AnAuthorsChoiceSurvivesBeingSwitchedOff) {
    setup.audience = Audience::Author;
    open(LightType::Omni);
    for (const char* action : {"radiosity", "bounce", "bounce"}) {
        trigger(action);
    }
    EXPECT_EQ(document.rig().method, LightingMethod::Radiosity);
}

TEST(RadiosityFrames, HoldNoneOfTheReferencesLight) {
    constexpr ImageSize size{64, 48};
    const auto transfer = obtainTransfer(*testRoomStage(), size, Quality::Draft);
    const auto firstFrameBeside = [&](const std::optional<Rig>& reference) {
        QImage first;
        const auto fail = [](const std::string& message) { ADD_FAILURE() << message; };
        RenderLoop loop(Backend::Cpu, size.pixelCount(),
                        {.onFrame = [&](const Frame& frame) { first = first.isNull() ? frame.image : first; },
                         .onFailure = fail,
                         .onWarning = fail});
        loop.request({.stage = testRoomStage(),
                      .transfer = transfer,
                      .size = size,
                      .aspect = size.aspect(),
                      .rig = {{testRoomLight(LightType::Spot)}, LightingMethod::Radiosity},
                      .reference = reference});
        EXPECT_TRUE(eventually([&] { return !first.isNull(); }));
        return first;
    };
    EXPECT_TRUE(firstFrameBeside(Rig{{testRoomLight(LightType::Omni)}, LightingMethod::Radiosity}) ==
                firstFrameBeside(std::nullopt));
}

} // namespace
} // namespace matchlight
