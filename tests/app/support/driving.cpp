#include "tests/app/support/driving.h"

#include <QApplication>
#include <QTest>
#include <QWheelEvent>

namespace matchlight::driving {
namespace {

void sendMouse(QWidget* widget, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::MouseButtons held) {
    QMouseEvent event(type, at, widget->mapToGlobal(at), button, held, {});
    QApplication::sendEvent(widget, &event);
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

void present(QWidget& window) {
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window, 60'000));
    window.activateWindow();
    ASSERT_TRUE(eventually([&window] { return QApplication::activeWindow() == &window; }));
}

void press(QWidget* widget, QPoint at, Qt::MouseButton button) {
    widget->setFocus();
    sendMouse(widget, QEvent::MouseButtonPress, at, button, button);
}

void glide(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button) {
    constexpr int steps = 4;
    for (int step = 1; step <= steps; ++step) {
        sendMouse(widget, QEvent::MouseMove, from + (to - from) * step / steps, Qt::NoButton, button);
    }
}

void letGo(QWidget* widget, QPoint at, Qt::MouseButton button) {
    sendMouse(widget, QEvent::MouseButtonRelease, at, button, {});
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button) {
    press(widget, from, button);
    glide(widget, from, to, button);
    letGo(widget, to, button);
}

void click(QWidget* widget, QPoint at) {
    press(widget, at);
    letGo(widget, at);
}

void scroll(QWidget* widget, QPoint at, int notches) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

void hit(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
}

void enter(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

testing::AssertionResult within(vec3 actual, vec3 expected, float tolerance) {
    if (distance(actual, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not ("
                                       << expected.x << ", " << expected.y << ", " << expected.z << ")";
}

} // namespace matchlight::driving
