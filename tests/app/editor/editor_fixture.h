#pragma once

#include "app/editor/light_editor.h"
#include "app/state/editor_state.h"
#include "tests/app/support/driving.h"
#include "tests/app/support/test_room.h"

#include <QAction>
#include <QImage>

namespace matchlight {

using driving::eventually;
using driving::must;
using driving::named;
using driving::within;

/// A real editor window on the test room.
class EditorWindow : public testing::Test {
public:
    static constexpr LightId key{1};

    /// Change `setup` and `callbacks` first.
    void open(std::vector<Light> lights) {
        document = Document({std::move(lights)});
        editor = std::make_unique<LightEditor>(document, setup, callbacks);
        editor->resize(900, 560);
        driving::present(*editor);
    }
    void open(LightType type) { open({testRoomLight(type)}); }

    /// Input reaches a view only once it shows the scene.
    template <typename Lights>
    void openAndWait(Lights lights) {
        open(std::move(lights));
        awaitFrame();
    }
    void awaitFrame() const {
        ASSERT_TRUE(eventually([this] { return editor->shownRevision() == document.revision(); }));
    }

    [[nodiscard]] const Light& light() const { return document.rig().lights.at(0); }
    [[nodiscard]] QPoint handle(Handle which) const { return must(editor->handlePosition(key, which)); }
    [[nodiscard]] QPoint at(vec3 point) const { return must(editor->positionOf(point)); }
    void drag(QPoint from, QPoint to) const { driving::drag(editor->liveView(), from, to); }
    void trigger(const char* action) const { named<QAction>(*editor, action)->trigger(); }

    /// Undoes everything, and counts the steps.
    int undoAll() {
        int steps = 0;
        for (; document.canUndo(); ++steps) {
            document.undo();
        }
        return steps;
    }

    EditorSetup setup{.stage = testRoomStage(), .backend = Backend::Cpu, .quality = Quality::Draft};
    EditorCallbacks callbacks;
    Document document;
    std::unique_ptr<LightEditor> editor;
};

} // namespace matchlight
