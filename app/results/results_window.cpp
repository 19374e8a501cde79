#include "app/results/results_window.h"

#include "app/results/launch.h"
#include "app/results/replay_view.h"
#include "app/session/words.h"
#include "app/theme/widgets.h"
#include "study/export/export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matchlight {
namespace {

QLabel* makePlaceholder(const QString& text) {
    QLabel* label = makeLabel(text, "muted");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

} // namespace

ResultsWindow::ResultsWindow(std::filesystem::path study, std::shared_ptr<StudyRenderer> renderer, QWidget* parent)
    : QWidget(parent, Qt::Window), study_(std::move(study)), renderer_(std::move(renderer)),
      pilot_(new QCheckBox("Pilot")), simulated_(new QCheckBox("Simulated")), excluded_(new QCheckBox("Excluded")),
      revision_(new QSpinBox), threshold_(new QSpinBox), cautions_(makeLabel({}, "notice")), message_(makeLabel({})),
      tree_(makeSessionTree()), body_(new QHBoxLayout), detail_(new QWidget), progress_(new ProgressStrip),
      replayLoader_([this](const std::string& cause) { showDetail(makePlaceholder(qt(cause))); }) {
    setWindowTitle("Results of " + qt(study_.filename().string()));
    resize(1300, 690);
    for (const auto& [label, name] : {std::pair(cautions_, "cautions"), std::pair(message_, "message")}) {
        label->setObjectName(name);
        label->setWordWrap(true);
        label->hide();
    }
    controls_ = {makeToolRow(), makeSessionPane()};
    body_->addWidget(controls_.back());
    body_->addWidget(detail_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls_.front());
    layout->addWidget(cautions_);
    layout->addLayout(body_, 1);
    layout->addWidget(message_);
    layout->addWidget(progress_);
    reload();
}

QPushButton* ResultsWindow::addButton(QBoxLayout& row, const char* name, const QString& text,
                                      void (ResultsWindow::*action)()) const {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    row.addWidget(button);
    return button;
}

QWidget* ResultsWindow::makeToolRow() {
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->addWidget(makeLabel("Also count:", "muted"));
    for (QCheckBox* box : {pilot_, simulated_, excluded_}) {
        box->setObjectName(box->text());
        connect(box, &QCheckBox::toggled, this, [this] { reload(); });
        row->addWidget(box);
    }
    const auto addNumber = [&](QSpinBox* box, const QString& name, const QString& tip) {
        box->setObjectName(name);
        box->setAccessibleName(name);
        box->setToolTip(tip);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this] { reload(); });
        row->addSpacing(12);
        row->addWidget(makeLabel(name + ':', "muted"));
        row->addWidget(box);
    };
    revision_->setRange(0, 999);
    revision_->setSpecialValueText("All");
    addNumber(revision_, "Revision", "Counts only the sessions that ran this revision of the protocol.");
    threshold_->setRange(0, 100);
    threshold_->setSuffix("%");
    threshold_->setValue(qRound(100.0 * Selection{}.threshold));
    addNumber(threshold_, "Threshold", "The share of the starting error at which the time to threshold is taken.");
    row->addStretch();
    addButton(*row, "merge", "Merge logs…", &ResultsWindow::merge);
    addButton(*row, "backUp", "Back up…", &ResultsWindow::backUp);
    addButton(*row, "verify", "Verify", &ResultsWindow::verify);
    addButton(*row, "rate", "Blind rating…", &ResultsWindow::rate);
    addButton(*row, "export", "Export…", &ResultsWindow::exportTables);
    addButton(*row, "report", "Report…", &ResultsWindow::report)->setProperty("primary", true);
    return tools;
}

QWidget* ResultsWindow::makeSessionPane() {
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this] { showCurrentRow(); });
    auto* buttons = new QHBoxLayout;
    exclude_ = addButton(*buttons, "exclude", "Exclude…", &ResultsWindow::excludeOrReadmit);
    erase_ = addButton(*buttons, "erase", "Erase…", &ResultsWindow::erase);
    buttons->addStretch();
    auto* pane = new QWidget;
    pane->setFixedWidth(440);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addWidget(tree_);
    column->addLayout(buttons);
    return pane;
}

Selection ResultsWindow::selection() const {
    return {.pilot = pilot_->isChecked(),
            .simulated = simulated_->isChecked(),
            .excluded = excluded_->isChecked(),
            .revision = revision_->value() > 0 ? std::optional(revision_->value()) : std::nullopt,
            .threshold = threshold_->value() / 100.0};
}

void ResultsWindow::reload() {
    tree_->clear();
    showCurrentRow();
    progress_->run("The log cannot be read",
                   [this, study = study_, chosen = selection(), renderer = renderer_](const Progress& progress) {
                       return [this, results = scoreAndGather(study, chosen, renderer->images(progress), progress)] {
                           results_ = results;
                           listSessions(*tree_, results_);
                           cautions_->setText(qt(fmt::to_string(fmt::join(results_.cautions, "\n"))));
                           cautions_->setVisible(!results_.cautions.empty());
                           showCurrentRow();
                       };
                   });
}

void ResultsWindow::showCurrentRow() {
    const auto [participant, trial] = currentSessionRow(*tree_, results_);
    exclude_->setEnabled(participant != nullptr);
    erase_->setEnabled(participant != nullptr);
    exclude_->setText(participant != nullptr && participant->session.exclusion ? "Readmit" : "Exclude…");
    replayLoader_.cancel();
    if (trial == nullptr || !trial->record.optionOrder.empty()) {
        return showDetail(makePlaceholder(trial != nullptr ? "A prediction has no edits to replay."
                                          : tree_->topLevelItemCount() > 0
                                              ? "Open a participant, and select a trial to replay it."
                                          : progress_->isBusy() ? ""
                                                                : "There are no sessions of this kind yet."));
    }
    replayLoader_.enqueue(
        [this, study = study_, session = participant->session, step = trial->step](const Worker::Link& link) {
            LogReader log(study);
            link.post([this, replay = TrialReplay(log, session.uuid, step.index),
                       view = SceneFinder(study).viewOf(log.revisionOf(session).protocol, step)] {
                showDetail(new ReplayView(replay, view, renderer_->images()));
            });
        });
}

void ResultsWindow::showDetail(QWidget* detail) {
    delete std::exchange(detail_, detail);
    body_->addWidget(detail_, 1);
}

QWidget* openResults(const std::filesystem::path& study, QWidget* parent, std::shared_ptr<StudyRenderer> renderer) {
    auto* window = new ResultsWindow(std::filesystem::weakly_canonical(std::filesystem::absolute(study)),
                                     std::move(renderer), parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

} // namespace matchlight
