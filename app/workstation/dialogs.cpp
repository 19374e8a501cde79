#include "app/workstation/dialogs.h"

#include "app/bridge/paths.h"
#include "app/panels/form.h"
#include "app/theme/widgets.h"
#include "app/workstation/recent_files.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace matchlight {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QStringList& filters, OnPath then) {
    auto* dialog = new QFileDialog(parent, title, toQString(recentFolder()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then = std::move(then)] {
        const std::filesystem::path chosen = toPath(dialog->selectedFiles().value(0));
        rememberRecentFolder(chosen.parent_path());
        then(chosen);
    });
    return dialog;
}

QStringList tasksIn(const QString& study) {
    QStringList tasks;
    try {
        for (const std::string& id : taskIdsOf(toPath(study))) {
            tasks << QString::fromStdString(id);
        }
    } catch (const std::exception&) {
        return {}; // Saving to that study will say what is wrong with it.
    }
    return tasks;
}

class TaskDialog : public QDialog {
public:
    TaskDialog(QWidget* parent, const TaskDestination& suggestion) : QDialog(parent) {
        setWindowTitle(QObject::tr("Save to a study"));
        setMinimumWidth(520);
        auto* form = new Form;
        form->addRow(makeFolderRow());
        task_ =
            form->addChoice("task", QObject::tr("Task"), QObject::tr("Choose a task, or type a name for a new one"));
        task_->setEditable(true);
        use_ =
            form->addChoice("use", QObject::tr("Use as"), QObject::tr("The part that these lights play in the task"));
        use_->addItems({QObject::tr("The reference to match"), QObject::tr("The lights to start from"),
                        QObject::tr("A wrong answer of a prediction")});
        form->addWide(outcome_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        buttons->setContentsMargins(12, 0, 12, 8);
        save_ = buttons->button(QDialogButtonBox::Save);
        save_->setProperty("primary", true);
        auto* column = new QVBoxLayout(this);
        column->addWidget(form);
        column->addWidget(buttons);
        save_->setDefault(true);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(folder_, &QLineEdit::textChanged, this, [this] { listTasks(); });
        connect(task_, &QComboBox::currentTextChanged, this, [this] { describeOutcome(); });
        connect(use_, &QComboBox::currentIndexChanged, this, [this] { describeOutcome(); });
        task_->setEditText(QString::fromStdString(suggestion.task));
        folder_->setText(toQString(suggestion.study));
        folder_->selectAll();
    }

    [[nodiscard]] TaskDestination destination() const {
        return {toPath(QDir::home().absoluteFilePath(folder_->text().trimmed())),
                task_->currentText().trimmed().toStdString(), RigUse(use_->currentIndex())};
    }

private:
    QWidget* makeFolderRow() {
        auto* row = new QWidget;
        auto* browse = new QPushButton(QObject::tr("Browse…"));
        row->setAccessibleName(QObject::tr("Study folder"));
        folder_->setAccessibleName(row->accessibleName());
        folder_->setObjectName("studyFolder");
        connect(browse, &QPushButton::clicked, this, [this] {
            askForFolder(this, QObject::tr("Choose a study's folder"),
                         [this](const std::filesystem::path& folder) { folder_->setText(toQString(folder)); });
        });
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(folder_);
        layout->addWidget(browse);
        return row;
    }

    void listTasks() {
        const QString typed = task_->currentText();
        task_->clear();
        task_->addItems(tasksIn(toQString(destination().study)));
        task_->setEditText(typed);
        describeOutcome();
    }

    void describeOutcome() {
        const bool known = task_->findText(task_->currentText().trimmed()) >= 0;
        const bool replaces = known && destination().use != RigUse::Distractor;
        outcome_->setText(replaces ? QObject::tr("This replaces the task's scene and these lights of it.")
                          : known  ? QObject::tr("This adds an answer to the task.")
                                   : QObject::tr("This adds a task, and makes the study if it is new."));
        save_->setText(replaces ? QObject::tr("Replace") : QObject::tr("Save"));
        save_->setEnabled(!folder_->text().trimmed().isEmpty() && !destination().task.empty());
    }

    QLineEdit* folder_ = new QLineEdit;
    QComboBox* task_ = nullptr;
    QComboBox* use_ = nullptr;
    QLabel* outcome_ = makeLabel({}, "muted");
    QPushButton* save_ = nullptr;
};

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QStringList& filters, OnPath then) {
    QFileDialog* dialog =
        makeFileDialog(parent, title, filters + QStringList{QObject::tr("All files (*)")}, std::move(then));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, OnPath then) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, std::move(then));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void askForNewFolder(QWidget* parent, const QString& title, const std::filesystem::path& suggestion, OnPath then) {
    askWhereToSave(
        parent, title, {}, suggestion, [](const std::filesystem::path& typed) { return std::vector{typed}; },
        std::move(then));
}

void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters,
                    const std::filesystem::path& suggestion,
                    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> complete,
                    OnPath then) {
    const auto confirm = [parent, complete = std::move(complete),
                          then = std::move(then)](const std::filesystem::path& typed) {
        const std::vector<std::filesystem::path> files = complete(typed);
        QStringList existing;
        for (const std::filesystem::path& file : files) {
            if (QFile::exists(toQString(file))) {
                existing << toQString(file.filename());
            }
        }
        const auto proceed = [then, file = files.front()] { then(file); };
        if (existing.isEmpty()) {
            proceed();
        } else {
            ask(parent, QObject::tr("Replace what is already there?"), existing.join(QLatin1Char('\n')),
                {{QObject::tr("Cancel"), {}}, {QObject::tr("Replace"), proceed}});
        }
    };
    QFileDialog* dialog = makeFileDialog(parent, title, filters, confirm);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(toQString(suggestion));
    dialog->open();
}

void askForTask(QWidget* parent, const TaskDestination& suggestion, std::function<void(const TaskDestination&)> then) {
    auto* dialog = new TaskDialog(parent, suggestion);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, then = std::move(then)] { then(dialog->destination()); });
    dialog->open();
}

void ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers) {
    QMessageBox* box = makeMessageBox(parent, question, detail);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        button->setProperty("primary", &answer == &answers.front());
        box->addButton(button, answer.run ? QMessageBox::AcceptRole : QMessageBox::RejectRole);
        if (box->defaultButton() == nullptr) {
            box->setDefaultButton(button);
        }
        if (answer.run) {
            // Queued, so that the box has closed before the next one opens.
            QObject::connect(button, &QPushButton::clicked, parent, answer.run, Qt::QueuedConnection);
        }
    }
    box->open();
}

} // namespace matchlight
