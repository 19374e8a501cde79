#pragma once

#include "app/session/step_page.h"

#include <QTimer>

class QStackedLayout;

namespace matchlight {

class PausePage;

/// The participant's window. It holds nothing but the current step, and cannot be closed until the session is over:
/// trying to, or Ctrl+Shift+E, pauses and shows the experimenter's controls.
class SessionWindow : public QWidget {
public:
    /// Begins the session, or resumes it. It holds the study's log until it is destroyed.
    SessionWindow(Study study, const SessionRecord& record, std::shared_ptr<StudyRenderer> renderer,
                  Clock clock = readSystemClock);
    ~SessionWindow() override;
    SessionWindow(const SessionWindow&) = delete;
    SessionWindow& operator=(const SessionWindow&) = delete;

    [[nodiscard]] Session& session() { return session_; }
    /// Lets the window be closed at any time, and closes it when the session ends.
    void makeRehearsal() { isRehearsal_ = true; }
    /// Runs an event loop until the window has been closed.
    void runUntilClosed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void refresh();
    void showStep();
    void callExperimenter();

    InterfaceLanguage language_;
    Study study_;
    LogWriter log_;
    Session session_;
    PageContext context_;

    QStackedLayout* pages_;
    PausePage* pausePage_;
    StepPage* stepPage_ = nullptr;
    std::optional<int> shownStep_;
    bool isRehearsal_ = false;
    bool isLeaving_ = false;
    bool isRefreshing_ = false;
    std::function<void()> onClosed_;
    QTimer ticks_;
};

} // namespace matchlight
