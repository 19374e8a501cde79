#pragma once

#include "app/editor/view_area.h"
#include "app/threads/radiosity_loop.h"

#include <QTimer>

namespace matchlight {

/// Keeps an author's workspace lit by radiosity. A participant's stays unlit, or it would show bounced light whatever
/// the condition.
class WorkspaceLighting {
public:
    WorkspaceLighting(EditorState& state, ViewArea& views);

    [[nodiscard]] bool running() const { return untilStep_ == RadiosityLoop::allSteps; }
    // Each of these opens the workspace.
    void setRunning(bool running);
    void advance(std::uint32_t steps); ///< And pauses.
    void restart();

    /// Null until there is a solution.
    [[nodiscard]] const RadiositySnapshot* snapshot() const { return snapshot_.get(); }
    [[nodiscard]] const QString& failure() const { return failure_; }
    std::function<void()> onChanged = [] {};

private:
    [[nodiscard]] RadiosityLoop::Order wanted() const;
    void follow();
    void resume(std::uint32_t untilStep);
    void take(std::shared_ptr<const RadiositySnapshot> snapshot);
    [[nodiscard]] std::uint32_t stepsDone() const;

    EditorState& state_;
    ViewArea& views_;
    std::uint32_t untilStep_ = RadiosityLoop::allSteps;
    std::uint32_t attempt_ = 0;
    RadiosityLoop::Order followed_;
    std::shared_ptr<const RadiositySnapshot> snapshot_;
    QString failure_;
    QTimer restTimer_;
    RadiosityLoop loop_;
};

} // namespace matchlight
