#include "app/bridge/paths.h"
#include "app/results/chart.h"
#include "app/results/rating_window.h"
#include "app/results/results_window.h"
#include "app/session/words.h"
#include "app/theme/widgets.h"
#include "study/export/export.h"
#include "study/log/curation.h"
#include "study/log/merge.h"
#include "study/report/report.h"
#include "study/scoring/verify.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTreeWidget>

#include <future>

namespace matchlight {
namespace {

/// Charts can be drawn only on the window's thread, which may be gone before it gets to this one.
std::string drawOnWindowThread(const Figure& figure, const Progress& progress) {
    const auto task = std::make_shared<std::packaged_task<std::string()>>([figure] { return figureToSvg(figure); });
    std::future<std::string> svg = task->get_future();
    QMetaObject::invokeMethod(
        QCoreApplication::instance(), [task] { (*task)(); }, Qt::QueuedConnection);
    while (svg.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        progress.throwIfCancelled();
    }
    return svg.get();
}

} // namespace

void ResultsWindow::perform(const QString& failure, const std::function<std::string(const Progress&)>& work) {
    message_->hide();
    progress_->run(
        failure,
        [this, work](const Progress& progress) {
            return [this, message = work(progress)] {
                message_->setText(qt(message));
                message_->show();
                reload();
            };
        },
        controls_);
}

void ResultsWindow::merge() {
    std::vector<std::filesystem::path> others;
    for (const QString& file : QFileDialog::getOpenFileNames(this, "Other machines' logs", {}, "Logs (*.sqlite)")) {
        others.push_back(toPath(file));
    }
    if (!others.empty()) {
        perform("The logs cannot be merged", [study = study_, others](const Progress& progress) {
            return mergeLogs(study, others, progress).summary();
        });
    }
}

void ResultsWindow::backUp() {
    const std::filesystem::path copy = toPath(
        QFileDialog::getSaveFileName(this, "Back up the log", qt("log-" + timestampNow().substr(0, 10) + ".sqlite"),
                                     "Logs (*.sqlite)", nullptr, QFileDialog::DontConfirmOverwrite));
    if (!copy.empty()) {
        perform("The log cannot be backed up", [study = study_, copy](const Progress&) {
            backUpLog(study, copy);
            return fmt::format("The log is copied to {}.", copy.string());
        });
    }
}

void ResultsWindow::verify() {
    perform("The log is not reproduced", [study = study_, renderer = renderer_](const Progress& progress) {
        const Verification found = verifyLog(study, renderer->images(progress), progress);
        found.requireNoMismatch();
        return found.summary();
    });
}

void ResultsWindow::rate() {
    const QString judge = QInputDialog::getText(this, "Blind rating", "The judge's code:").trimmed();
    if (judge.isEmpty()) {
        return;
    }
    try {
        RatingWindow rating(study_, selection(), judge.toStdString(), this);
        tree_->clear(); // The list and the replay name conditions.
        rating.exec();
        reload();
    } catch (const Error& error) {
        showProblem(this, "There is nothing to rate", qt(error.what()));
    }
}

void ResultsWindow::exportTables() {
    const std::filesystem::path folder = toPath(QFileDialog::getExistingDirectory(this, "A folder for the export"));
    if (!folder.empty()) {
        perform("The results cannot be exported", [folder, study = study_, chosen = selection(),
                                                   renderer = renderer_](const Progress& progress) {
            LogReader log(study);
            exportResults(log, scoreAndGather(study, chosen, renderer->images(progress), progress), folder, progress);
            return fmt::format("The tables, the workbook and the images are in {}.", folder.string());
        });
    }
}

void ResultsWindow::report() {
    const std::filesystem::path folder = toPath(QFileDialog::getExistingDirectory(this, "A folder for the report"));
    if (!folder.empty()) {
        perform("The report cannot be written",
                [folder, study = study_, chosen = selection(), renderer = renderer_](const Progress& progress) {
                    LogReader log(study);
                    const auto draw = [&](const Figure& figure) { return drawOnWindowThread(figure, progress); };
                    writeReport(log, scoreAndGather(study, chosen, renderer->images(progress), progress), folder, draw,
                                progress);
                    return fmt::format("Open {} in a browser.", (folder / "index.html").string());
                });
    }
}

void ResultsWindow::excludeOrReadmit() {
    const SessionRecord session = currentSessionRow(*tree_, results_).participant->session;
    bool isConfirmed = true;
    const QString reason = session.exclusion ? ""
                                             : QInputDialog::getText(this, "Exclude " + qt(session.participant),
                                                                     "The data is kept, and the slot is freed. Why?",
                                                                     QLineEdit::Normal, {}, &isConfirmed);
    if (isConfirmed) {
        perform("The log cannot be changed", [study = study_, session, why = reason.toStdString()](const Progress&) {
            session.exclusion ? readmitSession(study, session.uuid) : excludeSession(study, session.uuid, why);
            return fmt::format("{} {}.", session.participant, session.exclusion ? "counts again" : "is excluded");
        });
    }
}

void ResultsWindow::erase() {
    const SessionRecord session = currentSessionRow(*tree_, results_).participant->session;
    QMessageBox question(QMessageBox::Warning, "Erase for good",
                         qt(fmt::format("Erase all the data of {}? This cannot be undone, not even from a backup by "
                                        "merging.",
                                        session.participant)),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() == QMessageBox::Yes) {
        perform("The session cannot be erased", [study = study_, session](const Progress&) {
            eraseSession(study, session.uuid);
            return fmt::format("{} is erased from this log. Merge it into any copies, and export again.",
                               session.participant);
        });
    }
}

} // namespace matchlight
