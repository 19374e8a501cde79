#include "app/designer/pages.h"
#include "app/results/launch.h"
#include "app/session/findings_list.h"
#include "app/session/launch.h"
#include "app/session/progress_strip.h"
#include "app/session/words.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>

namespace matchlight {
namespace {

class DesignerWindow : public QWidget {
public:
    DesignerWindow(const std::filesystem::path& study, DesignerHooks hooks, QWidget* parent)
        : QWidget(parent, Qt::Window), draft_(study), hooks_(std::move(hooks)), status_(makeLabel({}, "muted")),
          findings_(new FindingsList), progress_(new ProgressStrip) {
        setObjectName("designer");
        setAttribute(Qt::WA_DeleteOnClose);
        resize(1180, 690);
        auto* tabs = new QTabWidget;
        tabs->addTab(makeTasksTab(draft_, hooks_), "Tasks");
        tabs->addTab(makeConditionsTab(draft_), "Conditions");
        tabs->addTab(makeQuestionnairesTab(draft_), "Questionnaires");
        tabs->addTab(makeStepsTab(draft_), "Steps");
        tabs->addTab(makeStudyTab(draft_), "Study");
        findings_->setFixedHeight(110);
        findings_->hide();
        status_->setObjectName("status");
        status_->setWordWrap(true);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(tabs, 1);
        layout->addWidget(findings_);
        layout->addWidget(progress_);
        layout->addLayout(makeFooter());
        countSessions();
        draft_.observe(this, [this](StudyDraft::Change) { refresh(); });
    }
    // The forms refer to the draft, and QWidget would delete them only after it.
    ~DesignerWindow() override { qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); }
    DesignerWindow(const DesignerWindow&) = delete;
    DesignerWindow& operator=(const DesignerWindow&) = delete;

protected:
    void closeEvent(QCloseEvent* event) override {
        event->setAccepted(saveNow() ||
                           QMessageBox::warning(this, "The study cannot be saved", "Close and lose the latest changes?",
                                                QMessageBox::Discard | QMessageBox::Cancel,
                                                QMessageBox::Cancel) == QMessageBox::Discard);
    }

private:
    QLayout* makeFooter() {
        auto* footer = new QHBoxLayout;
        const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, action);
            footer->addWidget(button);
            return button;
        };
        undo_ = add("undo", "Undo", [this] { draft_.undo(); });
        undo_->setIcon(icon("undo"));
        undo_->setShortcut(QKeySequence::Undo);
        redo_ = add("redo", "Redo", [this] { draft_.redo(); });
        redo_->setIcon(icon("redo"));
        redo_->setShortcut(QKeySequence::Redo);
        footer->addWidget(status_, 1);
        add("check", "Check", [this] {
            check();
        })->setToolTip("Finds what would spoil a session, and bakes the scenes.");
        add("results", "Results", [this] { openResults(draft_.folder(), this); })->setIcon(icon("results"));
        add("run", "Run a session…", [this] { run(); })->setProperty("primary", true);
        return footer;
    }

    bool saveNow() {
        setFocus(); // Lets a field store what is being typed.
        return draft_.save();
    }

    void check() {
        if (!saveNow()) {
            return;
        }
        const auto renderer = std::make_shared<StudyRenderer>(Backend::Auto, hooks_.quality);
        progress_->run("The study cannot be checked",
                       [this, renderer, study = draft_.folder()](const Progress& progress) {
                           return [this, findings = renderer->check(study, progress)] {
                               checked_ = draft_.protocol();
                               findings_->setFindings(findings);
                               findings_->show();
                               refresh();
                           };
                       });
    }

    void run() {
        if (saveNow()) {
            runSession(draft_.folder());
            countSessions();
        }
    }

    void countSessions() {
        try {
            sessions_ =
                std::ranges::count(LogReader(draft_.folder()).sessions(), SessionKind::Real, &SessionRecord::kind);
        } catch (const Error& error) {
            showProblem(this, "The study's log cannot be read", qt(error.what()));
        }
        refresh();
    }

    void refresh() {
        setWindowTitle(qt(draft_.protocol().title));
        undo_->setEnabled(draft_.canUndo());
        redo_->setEnabled(draft_.canRedo());
        // Faults stay in view while they are being mended, but a pass holds only for what was checked.
        findings_->setEnabled(checked_ == draft_.protocol());
        status_->setText(qt(statusText()));
    }

    [[nodiscard]] std::string statusText() const {
        if (!draft_.problem().empty()) {
            return "Not saved: " + draft_.problem();
        }
        std::string text = sessions_ > 0
                               ? fmt::format("Sessions run: {}. A change now makes a new revision.", sessions_)
                               : "Changes are saved as you make them.";
        if (const auto& copy = draft_.typedCopy()) {
            text += fmt::format(" What you typed into study.json, comments and all, is kept in {}.",
                                copy->filename().string());
        }
        return text;
    }

    StudyDraft draft_;
    DesignerHooks hooks_;
    std::optional<Protocol> checked_;
    std::ptrdiff_t sessions_ = 0;
    QLabel* status_;
    FindingsList* findings_;
    ProgressStrip* progress_;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
};

} // namespace

QWidget* openStudyDesigner(const std::filesystem::path& study, DesignerHooks hooks, QWidget* parent) {
    auto* window = new DesignerWindow(std::filesystem::weakly_canonical(std::filesystem::absolute(study)),
                                      std::move(hooks), parent);
    window->show();
    return window;
}

} // namespace matchlight
