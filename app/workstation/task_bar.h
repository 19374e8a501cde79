#pragma once

#include "app/threads/worker.h"
#include "core/base/progress.h"

#include <QTimer>
#include <QWidget>

#include <array>
#include <list>
#include <optional>

class QLabel;
class QProgressBar;
class QToolButton;

namespace matchlight {

/// Runs the workstation's slow work in the background, shows its progress, and reports its failures in a dialog.
class TaskBar : public QWidget {
public:
    /// What is left to do on the window's thread.
    using Finish = std::function<void()>;
    struct Task {
        QString activity;
        QString failure; ///< The dialog's headline.
        bool cancellable = false;
        std::function<Finish(const Progress&)> work;
    };

    /// Tasks in one lane run in order. In the lanes for opening and building, a new task replaces the last.
    enum class Lane : std::uint8_t { Opening, Building, Saving, Exporting };

    TaskBar();

    void run(Lane lane, Task task);
    void cancel(Lane lane);
    [[nodiscard]] bool busy() const { return !running_.empty(); }
    [[nodiscard]] bool busy(Lane lane) const;
    /// Shows a message for a few seconds.
    void announce(const QString& message);

    /// Fixed, since a menu bar measures its corner only once.
    [[nodiscard]] QSize sizeHint() const override { return {560, 26}; }

private:
    struct Running {
        Lane lane{};
        Task task;
        float shareDone = 0.0f;
    };

    [[nodiscard]] std::list<Running>::iterator currentIn(Lane lane);
    void fail(Lane lane, const std::string& message);
    void refresh();

    QLabel* label_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QString announcement_;
    QTimer announcementTimer_;
    std::list<Running> running_;
    std::array<std::optional<Worker>, 4> workers_;
};

} // namespace matchlight
