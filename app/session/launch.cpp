#include "app/session/launch.h"

#include "app/session/session_window.h"
#include "app/session/start_dialog.h"

#include <QApplication>
#include <QPointer>
#include <QScreen>
#include <QTemporaryDir>

namespace matchlight {
namespace {

/// Hides every window that is showing, for as long as it exists.
class OtherWindowsHidden {
public:
    OtherWindowsHidden() : quitsWithLastWindow_(QApplication::quitOnLastWindowClosed()) {
        QApplication::setQuitOnLastWindowClosed(false);
        QWidgetList windows = QApplication::topLevelWidgets();
        // The active one comes back last, and so on top.
        std::ranges::partition(windows, [](const QWidget* window) { return window != QApplication::activeWindow(); });
        for (QWidget* window : windows) {
            if (window->isVisible()) {
                hidden_.emplace_back(window)->hide();
            }
        }
    }
    ~OtherWindowsHidden() {
        for (const QPointer<QWidget>& window : hidden_) {
            if (window) {
                window->show();
            }
        }
        QApplication::setQuitOnLastWindowClosed(quitsWithLastWindow_);
    }
    OtherWindowsHidden(const OtherWindowsHidden&) = delete;
    OtherWindowsHidden& operator=(const OtherWindowsHidden&) = delete;

private:
    bool quitsWithLastWindow_;
    std::vector<QPointer<QWidget>> hidden_;
};

} // namespace

void runSession(const std::filesystem::path& study, const Enrolment& preset, Backend backend) {
    const OtherWindowsHidden hidden;
    StartDialog dialog(study, preset, std::make_shared<StudyRenderer>(backend));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::unique_ptr<SessionWindow> window = dialog.takeWindow();
    window->setScreen(dialog.chosenScreen());
    window->setGeometry(dialog.chosenScreen()->geometry());
    window->showFullScreen();
    window->activateWindow();
    window->runUntilClosed();
}

void tryTask(const std::filesystem::path& study, Protocol protocol, const std::string& task,
             const std::string& condition, std::shared_ptr<StudyRenderer> renderer) {
    // The log goes to a scratch folder, from which the task's files are named in full.
    const QTemporaryDir scratch;
    for (Task& each : protocol.tasks) {
        std::vector<std::string*> files{&each.scene, &each.start, &each.reference, &each.picture};
        for (std::string& distractor : each.distractors) {
            files.push_back(&distractor);
        }
        for (std::string* file : files) {
            *file = file->empty() ? "" : std::filesystem::absolute(study / *file).string();
        }
    }
    protocol.steps = {{.kind = StepKind::Block, .id = "trial", .tasks = {task}}};
    if (!condition.empty()) {
        protocol.steps.front().conditions = {condition};
    }
    const Study trial(scratch.path().toStdString(), std::move(protocol));
    SessionWindow window(trial, enrol(trial, {}, {"Author", SessionKind::Pilot}), std::move(renderer));
    window.makeRehearsal();
    window.setWindowModality(Qt::ApplicationModal);
    window.show();
    window.runUntilClosed();
}

} // namespace matchlight
