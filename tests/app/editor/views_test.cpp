#include "app/bridge/pictures.h"
#include "app/viewport/workspace_view.h"
#include "core/image/metrics.h"
#include "tests/app/editor/editor_fixture.h"

#include <QScreen>

#include <map>

namespace matchlight {
namespace {

class EditorViews : public EditorWindow {
protected:
    void SetUp() override {
        Light warm = testRoomLight(LightType::Omni);
        warm.color = {1.0f, 0.3f, 0.1f};
        setup.reference = Rig{{warm}};
    }

    /// The pixels that are really on the screen.
    [[nodiscard]] QImage onScreen(const char* name) const {
        const auto* view = static_cast<const FrameView*>(named(*editor, name));
        const QRect frame(view->mapToGlobal(view->imageRect().topLeft()), view->imageRect().size());
        return editor->screen()->grabWindow(0).copy(frame).toImage();
    }

    /// At a place across the live image, low down where only the floor is.
    [[nodiscard]] QColor floorColor(double across = 0.25) const {
        const QImage image = onScreen("cameraView");
        return image.pixelColor(int(across * image.width()), image.height() * 3 / 4);
    }
    [[nodiscard]] bool floorIsWarm(double across) const {
        return floorColor(across).red() > floorColor(across).blue() + 20;
    }
    [[nodiscard]] bool floorIsGrey(double across) const {
        return floorColor(across).red() > 30 && floorColor(across).saturation() < 20;
    }

    void expectEqualImagesOnceTheRigsMatch() {
        openAndWait(LightType::Omni);
        driving::hit(Qt::Key_H);
        const auto error = [this] {
            return rootMeanSquareError(toDisplayImage(onScreen("cameraView")),
                                       toDisplayImage(onScreen("referenceView")));
        };
        ASSERT_TRUE(eventually([&] { return floorIsGrey(0.25) && error() > 0.05; }));
        document.changeLight(std::get<Rig>(setup.reference).lights[0]);
        EXPECT_TRUE(eventually([&] { return floorIsWarm(0.25) && error() < 0.001; })) << error();
    }
};

TEST_F(EditorViews, MatchingRigsGiveTheSamePixelsSideBySide) {
    expectEqualImagesOnceTheRigsMatch();
}

TEST_F(EditorViews, SoTheyDoWhenTheFrameStaysOnTheGpu) {
    setup.backend = Backend::Gpu;
    expectEqualImagesOnceTheRigsMatch();
    EXPECT_EQ(editor->backend(), Backend::Gpu);
    EXPECT_TRUE(static_cast<const FrameView*>(editor->liveView())->image().isNull()) << "the frame was read back";
}

TEST_F(EditorViews, ImagesAreTheSameSizeAtAnyWindowWidth) {
    open(LightType::Omni);
    for (int width = 900; width < 904; ++width) {
        editor->resize(width, 560);
        EXPECT_EQ(named(*editor, "referenceView")->size(), editor->liveView()->size());
    }
}

TEST_F(EditorViews, ReportsEachShownRevisionAndViewChange) {
    std::vector<Revision> shown;
    std::map<std::string, std::string> settings;
    callbacks.onFrameShown = [&](Revision revision) {
        EXPECT_FALSE(static_cast<const FrameView*>(named(*editor, "referenceView"))->image().isNull());
        shown.push_back(revision);
    };
    callbacks.onViewChanged = [&](const std::string& setting, const std::string& value) { settings[setting] = value; };
    openAndWait(LightType::Omni);
    drag(handle(Handle::Body), handle(Handle::Body) + QPoint(40, 0));
    ASSERT_TRUE(eventually([&] { return !shown.empty() && shown.back() == document.revision(); }));
    EXPECT_EQ(shown.front(), Revision{});
    EXPECT_TRUE(std::ranges::is_sorted(shown));
    driving::hit(Qt::Key_4);
    driving::hit(Qt::Key_7);
    EXPECT_EQ(settings, (std::map<std::string, std::string>{{"tool", "shadow"}, {"workspace", "top"}}));
}

TEST_F(EditorViews, FlipAndWipeShowTheReferenceInPlace) {
    openAndWait(LightType::Omni);
    driving::hit(Qt::Key_F);
    EXPECT_TRUE(eventually([this] { return !named(*editor, "referenceView")->isVisible() && floorIsWarm(0.75); }));
    driving::hit(Qt::Key_F);
    EXPECT_TRUE(eventually([this] { return floorIsGrey(0.75); }));
    driving::hit(Qt::Key_X);
    EXPECT_TRUE(eventually([this] { return floorIsWarm(0.25) && floorIsGrey(0.75); }));
    const QRect frame = static_cast<const FrameView*>(editor->liveView())->imageRect();
    drag(frame.center(), {frame.right() - 5, frame.center().y()});
    EXPECT_TRUE(eventually([this] { return floorIsWarm(0.75); }));
}

TEST_F(EditorViews, AnAuthorsImageReachesFullSizeAtRest) {
    setup.audience = Audience::Author;
    setup.reference = {};
    open(LightType::Omni);
    editor->resize(1366, 740);
    const auto* view = static_cast<const FrameView*>(editor->liveView());
    EXPECT_TRUE(eventually([view] { return view->image().width() >= view->imageRect().width() * 85 / 100; }));
}

TEST_F(EditorViews, APictureKeepsItsShapeAndCannotBeWiped) {
    setup.reference = DisplayImage({1000, 2000}, {200, 40, 10});
    openAndWait(LightType::Omni);
    EXPECT_TRUE(eventually([this] { return onScreen("referenceView").pixelColor(5, 5) == QColor(200, 40, 10); }));
    EXPECT_NEAR(onScreen("referenceView").height(), 2 * onScreen("referenceView").width(), 2);
    EXPECT_FALSE(named<QAction>(*editor, "compare.wipe")->isVisible());
}

TEST_F(EditorViews, ParticipantsHaveNoAuthoringViews) {
    open(LightType::Omni);
    EXPECT_EQ(editor->findChild<QWidget*>("exposure"), nullptr);
    for (const char* action : {"compare.difference", "inspect", "light.direct", "gatherSamples"}) {
        EXPECT_FALSE(named<QAction>(*editor, action)->isEnabled()) << action;
    }
}

TEST_F(EditorViews, DifferenceMapTurnsBlackAsTheRigsMatch) {
    setup.audience = Audience::Author;
    openAndWait(LightType::Omni);
    driving::hit(Qt::Key_Z);
    EXPECT_TRUE(eventually([this] { return floorColor().saturation() > 100; }));
    document.changeLight(std::get<Rig>(setup.reference).lights[0]);
    EXPECT_TRUE(eventually([this] { return floorColor().value() < 8; }));
}

TEST_F(EditorViews, AuthorsSeePartsOfTheLightAndSetExposure) {
    setup.audience = Audience::Author;
    openAndWait(LightType::Omni);
    ASSERT_TRUE(eventually([this] { return floorIsGrey(0.25); }));
    const auto linear = [this] { return toLinear(floorColor()).g; };
    const auto after = [&](const std::function<void()>& change) {
        const float before = linear();
        change();
        EXPECT_TRUE(eventually([&] { return linear() != before; }));
        return linear();
    };
    const float all = linear();
    const float direct = after([this] { trigger("light.direct"); });
    EXPECT_EQ(after([this] { trigger("light.all"); }), all);
    const float indirect = after([this] { trigger("light.indirect"); });
    EXPECT_NEAR(direct + indirect, all, 0.04f * all);
    EXPECT_NEAR(after([this] { driving::enter(named(*editor, "exposure"), "1"); }), 2.0f * indirect, 0.1f * indirect);
    EXPECT_EQ(document.revision(), Revision{});
    const QImage plain = onScreen("cameraView");
    trigger("gatherSamples");
    EXPECT_TRUE(eventually([&] { return onScreen("cameraView") != plain; }));
}

TEST_F(EditorViews, WorkspaceCutsAwayTheCeilingAndMovesALightBehindTheCamera) {
    Light behind = testRoomLight(LightType::Omni);
    behind.position = {1.0f, 2.9f, 1.95f};
    open({behind});
    driving::hit(Qt::Key_7);
    auto* workspace = static_cast<WorkspaceView*>(named(*editor, "workspaceView"));
    ASSERT_TRUE(eventually([workspace] { return !workspace->image().isNull(); }));
    const auto pixelOf = [workspace](vec3 point) { return must(workspace->viewpoint().pixelOf(point)); };
    const auto seenOverPlate = [&] {
        return must(workspace->viewpoint().pick(pixelOf({0.0f, 1.0f, 0.0f}))).position.y;
    };
    EXPECT_NEAR(seenOverPlate(), 1.0f, 0.01f);
    trigger("cutAway");
    EXPECT_NEAR(seenOverPlate(), 3.0f, 0.01f);

    const vec2 to = pixelOf({-1.0f, 2.9f, 0.5f});
    driving::drag(workspace, must(workspace->handlePosition(key, Handle::Body)), QPointF(to.x, to.y).toPoint());
    EXPECT_TRUE(within(light().position, {-1.0f, 2.9f, 0.5f}, 0.06f));
}

TEST_F(EditorViews, WorkspaceOrbitsAndZoomsWithoutEditing) {
    open(LightType::Omni);
    auto* workspace = static_cast<WorkspaceView*>(named(*editor, "workspaceView"));
    ASSERT_TRUE(eventually([workspace] { return !workspace->image().isNull(); }));
    const vec3 start = workspace->viewpoint().eye();
    driving::drag(workspace, {10, 60}, {110, 60});
    const vec3 turned = workspace->viewpoint().eye();
    EXPECT_GT(distance(turned, start), 1.0f);
    EXPECT_NEAR(turned.y, start.y, 1e-3f);
    const auto pixelSize = [workspace] { return workspace->viewpoint().metresPerPixelAt({0.0f, 1.5f, 0.0f}); };
    const float before = pixelSize();
    driving::scroll(workspace, workspace->imageRect().center(), 5);
    EXPECT_NEAR(pixelSize() / before, 0.5f, 0.05f);
    driving::hit(Qt::Key_Home);
    EXPECT_EQ(workspace->viewpoint().eye(), start);
    EXPECT_EQ(document.revision(), Revision{});
}

} // namespace
} // namespace matchlight
