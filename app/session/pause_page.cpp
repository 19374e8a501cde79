#include "app/session/pause_page.h"

#include "app/theme/widgets.h"
#include "study/protocol/names.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace matchlight {

PausePage::PausePage(PageContext context, std::function<void()> leave)
    : context_(std::move(context)), leave_(std::move(leave)), title_(makeLabel({}, "title")), text_(makeParagraph({})),
      status_(makeLabel({}, "muted")), note_(new QLineEdit), close_(new QPushButton(QObject::tr("Close"))),
      controls_(makeControls()) {
    text_->setObjectName("pauseMessage");
    close_->setObjectName("close");
    connect(close_, &QPushButton::clicked, this, [this] { leaveIfSafe(); });

    auto* column = new QWidget;
    column->setFixedWidth(680);
    auto* content = new QVBoxLayout(column);
    content->setSpacing(16);
    content->addWidget(title_);
    content->addWidget(text_);
    content->addWidget(controls_);
    content->addWidget(close_, 0, Qt::AlignRight);
    auto* page = new QHBoxLayout(this);
    auto* middle = new QVBoxLayout;
    middle->addStretch(2);
    middle->addWidget(column);
    middle->addStretch(3);
    page->addLayout(middle);
}

// The experimenter's controls are in English, like the rest of the workstation.
QWidget* PausePage::makeControls() {
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const char* text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, action] {
            action();
            context_.onChange();
        });
        buttons->addWidget(button);
        return button;
    };
    addButton("addNote", "Add note", [this] { storeNote(); });
    skip_ = addButton("skip", "Skip this step", [this] {
        storeNote();
        context_.session.skip();
    });
    addButton("leave", "Resume later", [this] {
        storeNote();
        leaveIfSafe();
    });
    addButton("stop", "Stop for good…", [this] {
        if (QMessageBox::question(this, "Stop the session",
                                  "The data so far is kept, but the session cannot be resumed, and its slot goes to "
                                  "the next participant. Stop it?",
                                  QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes) {
            context_.session.stop(note_->text().toStdString());
        }
    });
    addButton("carryOn", "Carry on", [this] { carryOn(); })->setProperty("primary", true);

    note_->setObjectName("note");
    note_->setAccessibleName("Note");
    note_->setPlaceholderText("A note for the log, or the reason for stopping");
    connect(note_, &QLineEdit::returnPressed, this, [this] { storeNote(); });
    status_->setWordWrap(true);

    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel("Experimenter", "heading"));
    layout->addWidget(status_);
    layout->addWidget(note_);
    layout->addLayout(buttons);
    return card;
}

void PausePage::storeNote() {
    if (!note_->text().trimmed().isEmpty()) {
        context_.session.addNote(note_->text().toStdString());
    }
    note_->clear();
}

void PausePage::carryOn() {
    storeNote();
    context_.session.setPaused(PauseCause::RenderingFailed, false);
    context_.session.setPaused(PauseCause::Experimenter, false);
}

void PausePage::leaveIfSafe() {
    if (!context_.session.recorder().storageFailure() ||
        QMessageBox::warning(this, "Data would be lost",
                             "The latest part of this session has not been stored. Close anyway and lose it?",
                             QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard) {
        leave_();
    }
}

std::pair<QString, QString> PausePage::message() const {
    Session& session = context_.session;
    const QString call = QObject::tr("Please call the experimenter.");
    if (const auto failure = session.recorder().storageFailure()) {
        return {QObject::tr("Your work cannot be saved just now"),
                QStringLiteral("%1\n\n%2\nFree some disk space or reconnect the drive. Nothing is lost while this "
                               "window stays open, and the session goes on by itself.")
                    .arg(call, qt(*failure))};
    }
    if (session.isOver()) {
        return {QObject::tr("The session is over"), session.recorder().isSettled()
                                                        ? QObject::tr("Thank you. Please tell the experimenter.")
                                                        : QObject::tr("Thank you. The results are being worked out…")};
    }
    if (session.pauses().contains(PauseCause::RenderingFailed)) {
        return {QObject::tr("The picture cannot be shown"),
                QStringLiteral("%1\n\n%2\nCtrl+Shift+E opens the controls; Carry on tries again.")
                    .arg(call, qt(session.pauses().at(PauseCause::RenderingFailed)))};
    }
    return {QObject::tr("Paused"), session.pauses().contains(PauseCause::Experimenter)
                                       ? QObject::tr("The clock is stopped.")
                                       : QObject::tr("The clock is stopped. Click here to go on.")};
}

void PausePage::refresh() {
    const Session& session = context_.session;
    const auto [title, text] = message();
    title_->setText(title);
    text_->setText(text);
    close_->setVisible(session.isOver());
    controls_->setVisible(!session.isOver() && session.pauses().contains(PauseCause::Experimenter));
    skip_->setEnabled(session.canSkip());
    const PlannedStep& step = session.step().planned;
    status_->setText(qt(fmt::format("Participant {}, step {} of {}: {}", session.record().participant,
                                    session.step().index + 1, session.plan().size(),
                                    step.isTrial() ? "task " + step.task : nameIn(stepKindNames, step.kind))));
}

} // namespace matchlight
