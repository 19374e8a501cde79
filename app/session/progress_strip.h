#pragma once

#include "app/threads/worker.h"
#include "core/base/progress.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace matchlight {

/// Runs one piece of long work at a time off the window's thread, and shows its progress with a Cancel button.
/// It is hidden while there is none.
class ProgressStrip : public QWidget {
public:
    /// Runs on the window's thread once the work has succeeded.
    using Reply = std::function<void()>;

    ProgressStrip();

    /// Cancels earlier work. `work` must own what it reads. If it throws, a dialog gives `failure` and the cause.
    /// `locked` is disabled meanwhile, so that nothing but Cancel can cut the work short.
    void run(const QString& failure, std::function<Reply(const Progress&)> work, QList<QWidget*> locked = {});
    [[nodiscard]] bool isBusy() const { return !isHidden(); }

private:
    void finish();

    QList<QWidget*> locked_;
    QLabel* activity_;
    QProgressBar* bar_;
    QString failure_;
    Worker worker_;
};

} // namespace matchlight
