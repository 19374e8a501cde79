#include "app/editor/view_area.h"

#include "app/theme/colors.h"

#include <algorithm>
#include <cmath>

namespace matchlight {

ViewArea::ViewArea(EditorState& state)
    : live(state, this), workspace(state, WorkspaceView::Part::Chosen, this),
      companion(state, WorkspaceView::Part::Companion, this), state_(state) {
    QPalette backdrop = palette();
    backdrop.setColor(QPalette::Window, colors::canvas);
    setPalette(backdrop);
    setAutoFillBackground(true);
    setMinimumSize(240, 180);
    reference.setObjectName("referenceView");
    reference.setCaption(QObject::tr("Reference"));
    state.observe([this](EditorState::Change) { arrange(); });
    arrange();
}

void ViewArea::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ViewArea::arrange() {
    constexpr int gap = 12;
    const QRect room = rect().adjusted(gap, 2, -gap, -gap);
    const bool paired = state_.hasReference() && state_.view().comparison == CompareMode::SideBySide;
    const bool withWorkspace = state_.view().workspace != Workspace::Hidden;
    const auto heightAt = [this](int width) {
        return FrameView::captionHeight + int(std::ceil(float(width) / state_.setup().size.aspect()));
    };
    const int half = (room.width() - gap) / 2;

    if (paired) {
        const int height = withWorkspace ? std::min(heightAt(half), room.height() * 2 / 3) : room.height();
        reference.setGeometry(room.left(), room.top(), half, height);
        live.setGeometry(room.left() + half + gap, room.top(), half, height);
        const int below = room.top() + height + 4;
        workspace.setGeometry(room.left(), below, half, room.bottom() + 1 - below);
        companion.setGeometry(workspace.geometry().translated(half + gap, 0));
    } else if (withWorkspace) {
        const int beside = room.width() * 3 / 8;
        workspace.setGeometry(room.left(), room.top(), beside, room.height() / 2 - 2);
        companion.setGeometry(workspace.geometry().translated(0, room.height() / 2 + 2));
        live.setGeometry(room.adjusted(beside + gap, 0, 0, 0));
    } else {
        live.setGeometry(room);
    }
    reference.setVisible(paired);
    workspace.setVisible(withWorkspace);
    companion.setVisible(withWorkspace);
}

} // namespace matchlight
