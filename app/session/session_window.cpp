#include "app/session/session_window.h"

#include "app/session/pause_page.h"
#include "app/session/study_renderer.h"

#include <QCloseEvent>
#include <QEventLoop>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QStackedLayout>

namespace matchlight {
namespace {

constexpr int tickMilliseconds = 50;

StepPage* makeStepPage(const PageContext& context) {
    Session& session = context.session;
    if (session.trial() != nullptr) {
        return session.document() ? makeEditingPage(context) : makePredictionPage(context);
    }
    return session.questionnaire() != nullptr ? makeQuestionnairePage(context) : makeTextPage(context);
}

} // namespace

SessionWindow::SessionWindow(Study study, const SessionRecord& record, std::shared_ptr<StudyRenderer> renderer,
                             Clock clock)
    : language_(record.language), study_(std::move(study)), log_(study_.folder()),
      session_(study_, record, {log_, renderer->images(), std::move(clock)}),
      context_{session_, std::move(renderer), [this] { refresh(); }}, pages_(new QStackedLayout(this)),
      pausePage_(new PausePage(context_, [this] {
          isLeaving_ = true;
          close();
      })) {
    setWindowTitle(qt(study_.protocol().title));
    resize(1366, 768);
    pages_->addWidget(pausePage_);

    connect(new QShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_E), this), &QShortcut::activated, this,
            [this] { callExperimenter(); });
    // The application's state, not the window's: the editor's own menus and dialogs are part of the work.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        session_.setPaused(PauseCause::FocusLost, state != Qt::ApplicationActive);
        refresh();
    });
    connect(&ticks_, &QTimer::timeout, this, [this] {
        session_.tick();
        refresh();
    });
    ticks_.start(tickMilliseconds);
    refresh();
}

SessionWindow::~SessionWindow() {
    disconnect(qGuiApp, nullptr, this, nullptr);
    isRefreshing_ = true;
    // Pages refer to the session, and QWidget would delete them only after it.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SessionWindow::runUntilClosed() {
    QEventLoop loop;
    onClosed_ = [&] { loop.quit(); };
    loop.exec();
    onClosed_ = nullptr;
}

void SessionWindow::callExperimenter() {
    session_.setPaused(PauseCause::Experimenter, true);
    refresh();
}

void SessionWindow::closeEvent(QCloseEvent* event) {
    if (!isLeaving_ && !isRehearsal_ && !(session_.isOver() && !log_.failure())) {
        event->ignore();
        callExperimenter();
    } else if (onClosed_) {
        onClosed_();
    }
}

void SessionWindow::showStep() {
    // A page whose rendering failed is made anew when the experimenter carries on.
    const bool hasPage = !session_.isOver() && !session_.pauses().contains(PauseCause::RenderingFailed);
    const std::optional<int> wanted = hasPage ? std::optional(session_.step().index) : std::nullopt;
    if (wanted == std::exchange(shownStep_, wanted)) {
        return;
    }
    if (stepPage_ != nullptr) {
        pages_->removeWidget(stepPage_);
        stepPage_->setEnabled(false);
        stepPage_->deleteLater();
    }
    stepPage_ = wanted ? makeStepPage(context_) : nullptr;
    if (stepPage_ != nullptr) {
        pages_->addWidget(stepPage_);
    }
}

void SessionWindow::refresh() {
    if (isRefreshing_) { // Hiding an editor ends its drag, which comes back here.
        return;
    }
    const QScopedValueRollback guard(isRefreshing_, true);
    if (isRehearsal_ && session_.isOver()) {
        close();
    }
    showStep();
    if (stepPage_ != nullptr && session_.pauses().empty()) {
        stepPage_->refresh();
        if (pages_->currentWidget() != stepPage_) {
            pages_->setCurrentWidget(stepPage_);
            stepPage_->setFocus(); // On a button, the focus frame would pass for a suggested answer.
        }
    } else {
        pausePage_->refresh();
        pages_->setCurrentWidget(pausePage_);
    }
}

} // namespace matchlight
