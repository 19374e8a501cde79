#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

// What the window benchmarks share.
namespace matchlight {

inline double millisecondsOn(const QElapsedTimer& timer) {
    return double(timer.nsecsElapsed()) / 1e6;
}

inline void runLoopFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void sendPointer(QWidget* view, QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, view->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(view, &event);
}

} // namespace matchlight
