#pragma once

#include <QObject>

#include <functional>

namespace matchlight {

/// Finds where one adjustment of a control ends: when the button or key that drives it is let go.
class HeldInput : public QObject {
public:
    explicit HeldInput(QObject* parent) : QObject(parent) {}

    void watch(QObject* control) { control->installEventFilter(this); }
    /// Call after each change. One that nothing is holding, such as a turn of the wheel, ends at once.
    void changed();

    std::function<void()> onFinished;

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    void finish();

    bool held_ = false;
    bool changed_ = false;
};

} // namespace matchlight
