#include "app/session/start_dialog.h"

#include "app/panels/form.h"
#include "app/session/findings_list.h"
#include "app/session/progress_strip.h"
#include "app/session/session_window.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace matchlight {

StartDialog::StartDialog(std::filesystem::path study, const Enrolment& preset, std::shared_ptr<StudyRenderer> renderer)
    : folder_(std::move(study)), renderer_(std::move(renderer)), presetMachine_(preset.machine), form_(new Form),
      code_(new QLineEdit(qt(preset.participant))), verdict_(makeLabel({}, "notice")), findings_(new FindingsList),
      progress_(new ProgressStrip), start_(new QPushButton("Start")) {
    setWindowTitle("Run a session");
    resize(600, 520);
    addFields(preset);
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    start_->setObjectName("start");
    start_->setProperty("primary", true);
    start_->setDefault(true);
    auto* again = new QPushButton("Check again");
    auto* cancel = new QPushButton("Cancel");
    connect(start_, &QPushButton::clicked, this, [this] { start(); });
    connect(again, &QPushButton::clicked, this, [this] { check(); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(again);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(start_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_);
    layout->addWidget(verdict_);
    layout->addWidget(findings_, 1);
    layout->addWidget(progress_);
    layout->addWidget(makeLabel("During the session, Ctrl+Shift+E pauses and shows your controls.", "muted"));
    layout->addLayout(buttons);
    code_->setFocus();
    check();
}

StartDialog::~StartDialog() = default;

void StartDialog::addFields(const Enrolment& preset) {
    which_ = form_->addChoice("session", "Session", "A session that was cut off can be resumed where it stopped.");
    which_->addItem("A new participant");
    code_->setObjectName("participant");
    code_->setAccessibleName("Participant code");
    code_->setPlaceholderText("A code, not a name");
    form_->addRow(code_);
    kind_ = form_->addChoice("kind", "Counts as", "Pilots take no slot, and are left out of results.");
    kind_->addItems({"Real", "Pilot"});
    kind_->setCurrentIndex(int(preset.kind));
    language_ = form_->addChoice("language", "Language", "Of all that the participant reads.");
    language_->addItems({"English", "Čeština"});
    language_->setCurrentIndex(int(preset.language));
    machine_ = form_->addChoice("machine", "This machine", "Each machine has its own share of the slots.");
    form_->setRowState(machine_, false);
    monitor_ = form_->addChoice("monitor", "Monitor", "The participant's window fills it.");
    for (const QScreen* monitor : QGuiApplication::screens()) {
        monitor_->addItem(QStringLiteral("%1 (%2 × %3)")
                              .arg(monitor->name())
                              .arg(monitor->size().width())
                              .arg(monitor->size().height()),
                          monitor->name());
    }
    monitor_->setCurrentIndex(std::max(monitor_->findData(QSettings().value("session/monitor")), 0));

    connect(code_, &QLineEdit::textChanged, this, [this] { refresh(); });
    for (QComboBox* choice : {which_, kind_, machine_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
    }
}

void StartDialog::check() {
    study_.reset();
    findings_->clear();
    refresh();
    // Files may have been mended, so nothing that was read before is kept.
    renderer_ = std::make_shared<StudyRenderer>(renderer_->backend(), renderer_->quality());
    progress_->run("The study cannot be opened",
                   [this, folder = folder_, renderer = renderer_](const Progress& progress) {
                       const std::vector<Finding> findings = renderer->check(folder, progress);
                       return [this, findings, study = hasFault(findings) ? std::nullopt : std::optional(Study(folder)),
                               sessions = LogReader(folder).sessions()] {
                           findings_->setFindings(findings);
                           study_ = study;
                           sessions_ = sessions;
                           offerSessions();
                           refresh();
                       };
                   });
}

void StartDialog::offerSessions() {
    while (which_->count() > 1) {
        which_->removeItem(1);
    }
    for (const SessionRecord& session : sessions_) {
        if (session.status == SessionStatus::Open && session.kind != SessionKind::Simulated && !session.exclusion) {
            which_->addItem(
                qt(fmt::format("Resume {}, begun on {}", session.participant, session.startedAt.substr(0, 10))),
                qt(session.uuid));
        }
    }
    // After a crash, carrying on is the likelier wish.
    which_->setCurrentIndex(code_->text().isEmpty() ? which_->count() - 1 : 0);

    machine_->clear();
    for (const std::string& machine : study_ ? study_->protocol().machines : std::vector<std::string>{}) {
        machine_->addItem(qt(machine));
    }
    // Never the first by default, or every machine would run the same slots.
    machine_->setCurrentIndex(machine_->findText(
        presetMachine_.empty() ? QSettings().value("session/machine").toString() : qt(presetMachine_)));
}

SessionRecord StartDialog::chosenSession() const {
    const auto resumed =
        std::ranges::find(sessions_, which_->currentData().toString().toStdString(), &SessionRecord::uuid);
    if (resumed != sessions_.end()) {
        return *resumed;
    }
    const QString machine = machine_->count() > 0 ? machine_->currentText() : QSysInfo::machineHostName();
    return enrol(study_.value(), sessions_,
                 {code_->text().toStdString(), SessionKind(kind_->currentIndex()), machine.toStdString(),
                  Language(language_->currentIndex())});
}

void StartDialog::refresh() {
    const bool isNew = which_->currentIndex() <= 0;
    for (QWidget* field : std::initializer_list<QWidget*>{code_, kind_, language_}) {
        field->setEnabled(isNew);
    }
    form_->setRowState(machine_, machine_->count() > 0, isNew);
    start_->setText(isNew ? "Start" : "Resume");
    start_->setEnabled(false);
    verdict_->clear();
    if (!study_ || (isNew && code_->text().isEmpty())) {
        return;
    }
    try {
        const int slot = chosenSession().slot;
        verdict_->setText(qt(
            fmt::format("Slot {}{}.", slot, slot < study_->protocol().participants ? "" : ", beyond those planned")));
        start_->setEnabled(true);
    } catch (const Error& error) {
        const QString cause = qt(error.what());
        verdict_->setText(cause.left(1).toUpper() + cause.mid(1) + '.');
    }
}

void StartDialog::start() {
    try {
        sessions_ = LogReader(folder_).sessions(); // Another program may have run a session meanwhile.
        if (Study(folder_).fingerprint() != study_.value().fingerprint()) {
            return check();
        }
        window_ = std::make_unique<SessionWindow>(study_.value(), chosenSession(), renderer_);
    } catch (const std::exception& error) {
        return showProblem(this, "The session cannot start", qt(error.what()));
    }
    QSettings settings;
    settings.setValue("session/monitor", monitor_->currentData());
    if (machine_->currentIndex() >= 0) {
        settings.setValue("session/machine", machine_->currentText());
    }
    accept();
}

std::unique_ptr<SessionWindow> StartDialog::takeWindow() {
    return std::move(window_);
}

QScreen* StartDialog::chosenScreen() const {
    return QGuiApplication::screens().value(monitor_->currentIndex(), QGuiApplication::primaryScreen());
}

} // namespace matchlight
