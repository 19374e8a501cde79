#pragma once

#include "core/base/vectors.h"

#include <QWidget>
#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <stdexcept>

// Drives real windows with the events that a mouse and a keyboard would send.
namespace matchlight::driving {

/// Runs the event loop until the condition holds. The limit only ends a test that has hung.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Shows the window and gives it the keyboard.
void present(QWidget& window);

void press(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
/// In several steps, with the button held.
void glide(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
void letGo(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
void click(QWidget* widget, QPoint at);
void scroll(QWidget* widget, QPoint at, int notches);

/// To whichever widget has the keyboard.
void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Replaces a field's text, and presses Return.
void enter(QWidget* field, const QString& text);

template <typename Type = QWidget>
[[nodiscard]] Type* named(const QObject& parent, const char* name = nullptr) {
    // Qt's own search by type needs Q_OBJECT.
    for (QObject* child : parent.findChildren<QObject*>(name != nullptr ? QString::fromLatin1(name) : QString())) {
        if (auto* found = dynamic_cast<Type*>(child)) {
            return found;
        }
    }
    throw std::logic_error(std::string("the window has nothing named ") + (name != nullptr ? name : "so"));
}

/// The value, or a failure of the test.
template <typename Value>
[[nodiscard]] Value must(const std::optional<Value>& value) {
    if (!value) {
        throw std::logic_error("a value is missing");
    }
    return *value;
}

[[nodiscard]] testing::AssertionResult within(vec3 actual, vec3 expected, float tolerance);

} // namespace matchlight::driving
