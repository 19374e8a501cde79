#include "core/rig/rig_file.h"
#include "tests/app/editor/editor_fixture.h"

#include <array>
#include <random>

namespace matchlight {
namespace {

using EditorMonkey = EditorWindow;

// Keys arrive in the middle of drags here, as they do from people.
TEST_F(EditorMonkey, AnyInputReplaysSavesAndUndoesWhole) {
    setup.audience = Audience::Author;
    openAndWait(LightType::Spot);
    const Rig start = document.rig();
    Rig replayed = start;
    const auto subscription = document.observe([&replayed](const DocumentEvent& event) {
        if (event.edit) {
            applyEdit(replayed, *event.edit);
        }
    });
    std::mt19937 random(7);
    const auto below = [&random](int limit) { return int(random() % unsigned(limit)); };
    const auto anyKey = [&] {
        constexpr std::array plain{Qt::Key_1, Qt::Key_1,      Qt::Key_2,          Qt::Key_3,  Qt::Key_4,
                                   Qt::Key_5, Qt::Key_Escape, Qt::Key_Delete,     Qt::Key_Up, Qt::Key_Minus,
                                   Qt::Key_M, Qt::Key_G,      Qt::Key_BracketLeft};
        constexpr std::array withControl{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_1,
                                         Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5};
        if (below(3) == 0) {
            driving::hit(withControl[random() % withControl.size()], Qt::ControlModifier);
        } else {
            driving::hit(plain[random() % plain.size()]);
        }
    };
    QWidget* view = editor->liveView();
    for (int round = 0; round < 150; ++round) {
        const auto grip = editor->handlePosition(editor->selection().value_or(key), Handle(below(12)));
        const QPoint from = grip.value_or(QPoint{below(view->width()), below(view->height())});
        const QPoint to{below(3 * view->width()) - view->width(), below(3 * view->height()) - view->height()};
        driving::press(view, from);
        driving::glide(view, from, to);
        anyKey();
        driving::glide(view, to, from + QPoint(9, 9));
        driving::letGo(view, from + QPoint(9, 9));
        ASSERT_FALSE(document.inGesture());
        ASSERT_EQ(parseRig(formatRig(document.rig()), "the rig").lights, document.rig().lights);
    }
    EXPECT_EQ(replayed, document.rig());
    EXPECT_GT(undoAll(), 25);
    EXPECT_EQ(document.rig(), start);
}

} // namespace
} // namespace matchlight
