#include "app/panels/held_input.h"

#include <QKeyEvent>

#include <utility>

namespace matchlight {

void HeldInput::changed() {
    changed_ = true;
    if (!held_) {
        finish();
    }
}

void HeldInput::finish() {
    held_ = false;
    if (std::exchange(changed_, false) && onFinished) {
        onFinished();
    }
}

bool HeldInput::eventFilter(QObject* /*control*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::KeyPress:
        held_ = true;
        break;
    case QEvent::KeyRelease:
        // Escape's release comes while the mouse still holds the slider, and must not start the drag afresh.
        if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat() && key->key() != Qt::Key_Escape) {
            finish();
        }
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::EnabledChange:
        finish();
        break;
    default:
        break;
    }
    return false;
}

} // namespace matchlight
