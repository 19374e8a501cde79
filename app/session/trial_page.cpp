#include "app/session/trial_page.h"

#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace matchlight {

TrialPage::TrialPage(const PageContext& context)
    : StepPage(context), instruction_(makeParagraph({})), error_(makeLabel({}, "notice")),
      timer_(makeLabel({}, "title")), content_(makeLabel(QObject::tr("Getting the scene ready…"), "muted")),
      loader_([this](const std::string& message) { failToRender(message); }) {
    instruction_->setObjectName("instruction");
    // Room for two lines, so that a new hint does not resize the images in the middle of a drag.
    instruction_->setMinimumHeight(42);
    instruction_->setAlignment(Qt::AlignTop);
    error_->setObjectName("error");
    error_->setVisible(context.session.trial()->showError);
    timer_->setObjectName("timer");
    timer_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    timer_->setMinimumWidth(80);
    timer_->setAccessibleName(context.session.remainingTime() ? QObject::tr("Time left") : QObject::tr("Time taken"));
    timer_->setToolTip(timer_->accessibleName());
    static_cast<QLabel*>(content_)->setAlignment(Qt::AlignCenter);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(makeLabel(heading(), "muted"));
    words->addWidget(instruction_);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 8, 16, 4);
    header->setSpacing(20);
    header->addLayout(words, 1);
    header->addWidget(error_);
    header->addWidget(timer_);
    header->addWidget(makeProceedButton(QObject::tr("Done")));

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addLayout(header);
    page->addWidget(content_, 1);
}

void TrialPage::load(std::function<MakeContent()> prepare) {
    loader_.enqueue([this, prepare = std::move(prepare)](const Worker::Link& link) {
        link.post([this, make = prepare()] {
            act([&](Session&) {
                delete std::exchange(content_, make());
                static_cast<QVBoxLayout*>(layout())->addWidget(content_, 1);
                content_->setFocus();
                setFocusProxy(content_);
            });
        });
    });
}

void TrialPage::describeApparatus(std::string_view backend, const std::string& device) {
    const QScreen& monitor = *screen();
    const qreal scale = monitor.devicePixelRatio();
    const std::string description =
        fmt::format("{}, {}x{} pixels, {:.0f}x{:.0f} mm, {:.0f} Hz, scaled {:g}", monitor.name().toStdString(),
                    qRound(monitor.size().width() * scale), qRound(monitor.size().height() * scale),
                    monitor.physicalSize().width(), monitor.physicalSize().height(), monitor.refreshRate(), scale);
    context().session.describeApparatus(std::string(backend), device, description);
}

QString TrialPage::heading() const {
    const Session& session = context().session;
    if (session.step().planned.kind == StepKind::Training) {
        return QObject::tr("Practice");
    }
    const auto trialsBefore = [&](std::ptrdiff_t end) {
        return std::ranges::count(session.plan().begin(), session.plan().begin() + end, StepKind::Block,
                                  &PlannedStep::kind);
    };
    return QObject::tr("Task %1 of %2")
        .arg(trialsBefore(session.step().index) + 1)
        .arg(trialsBefore(std::ssize(session.plan())));
}

QString TrialPage::instruction() const {
    const Session& session = context().session;
    if (const Hint* const hint = session.hint()) {
        return say(hint->text);
    }
    if (!session.trial()->task.brief.empty()) {
        return say(session.trial()->task.brief);
    }
    return session.trial()->reference
               ? QObject::tr("Change the lights until your picture looks like the reference, then press Done.")
               : QObject::tr("Light the scene in the manner of the picture, then press Done.");
}

void TrialPage::refresh() {
    StepPage::refresh();
    const Session& session = context().session;
    const std::optional<Duration> left = session.remainingTime();
    instruction_->setText(instruction());
    timer_->setText(clockText(left.value_or(session.workingTime()), left.has_value()));
    if (const std::optional<double> error = session.shownError()) {
        error_->setText(QObject::tr("Difference: %1").arg(100.0 * *error, 0, 'f', 1));
    }
}

} // namespace matchlight
