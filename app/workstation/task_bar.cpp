#include "app/workstation/task_bar.h"

#include "app/theme/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace matchlight {

TaskBar::TaskBar() : label_(makeLabel({}, "muted")), progress_(new QProgressBar), cancel_(new QToolButton) {

    label_->setObjectName("taskLabel");
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setAccessibleName(QObject::tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 6);
    cancel_->setText(QObject::tr("Cancel"));
    cancel_->setStyleSheet(QStringLiteral("padding: 0 4px"));
    connect(cancel_, &QToolButton::clicked, this, [this] { cancel(running_.back().lane); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 3, 8, 0);
    row->addWidget(label_, 1);
    row->addWidget(progress_);
    row->addWidget(cancel_);

    announcementTimer_.setSingleShot(true);
    announcementTimer_.setInterval(6000);
    announcementTimer_.callOnTimeout([this] { announce({}); });
    refresh();
}

void TaskBar::run(Lane lane, Task task) {
    if (lane == Lane::Opening || lane == Lane::Building) {
        cancel(lane);
    }
    std::optional<Worker>& worker = workers_[std::size_t(lane)];
    if (!worker) {
        worker.emplace([this, lane](const std::string& message) { fail(lane, message); });
    }
    worker->enqueue([this, lane, work = std::move(task.work)](const Worker::Link& link) {
        const auto report = [&](std::string_view /*activity*/, float share) {
            link.post([this, lane, share] {
                currentIn(lane)->shareDone = share;
                refresh();
            });
        };
        link.post([this, lane, finish = work({.onProgress = report, .stop = link.stop})] {
            running_.erase(currentIn(lane));
            refresh();
            finish();
        });
    });
    running_.push_back({lane, std::move(task)});
    refresh();
}

void TaskBar::cancel(Lane lane) {
    if (std::optional<Worker>& worker = workers_[std::size_t(lane)]) {
        worker->cancel();
    }
    running_.remove_if([lane](const Running& entry) { return entry.lane == lane; });
    refresh();
}

bool TaskBar::busy(Lane lane) const {
    return std::ranges::find(running_, lane, &Running::lane) != running_.end();
}

std::list<TaskBar::Running>::iterator TaskBar::currentIn(Lane lane) {
    return std::ranges::find(running_, lane, &Running::lane);
}

void TaskBar::fail(Lane lane, const std::string& message) {
    const auto failed = currentIn(lane);
    showProblem(window(), failed->task.failure, QString::fromStdString(message));
    running_.erase(failed);
    refresh();
}

void TaskBar::announce(const QString& message) {
    announcement_ = message;
    if (!message.isEmpty()) {
        announcementTimer_.start();
    }
    refresh();
}

void TaskBar::refresh() {
    progress_->setVisible(busy());
    cancel_->setVisible(busy() && running_.back().task.cancellable);
    label_->setText(busy() ? running_.back().task.activity : announcement_);
    progress_->setValue(busy() ? int(100.0f * running_.back().shareDone) : 0);
}

} // namespace matchlight
