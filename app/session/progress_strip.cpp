#include "app/session/progress_strip.h"

#include "app/session/words.h"
#include "app/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace matchlight {

ProgressStrip::ProgressStrip()
    : activity_(makeLabel({}, "muted")), bar_(new QProgressBar), worker_([this](const std::string& cause) {
          finish();
          showProblem(parentWidget(), failure_, qt(cause));
      }) {
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    auto* cancel = new QPushButton("Cancel");
    cancel->setAutoDefault(false);
    connect(cancel, &QPushButton::clicked, this, [this] {
        worker_.cancel();
        finish();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(activity_);
    row->addWidget(bar_, 1);
    row->addWidget(cancel);
    hide();
}

void ProgressStrip::finish() {
    hide();
    for (QWidget* widget : std::exchange(locked_, {})) {
        widget->setEnabled(true);
    }
}

void ProgressStrip::run(const QString& failure, std::function<Reply(const Progress&)> work, QList<QWidget*> locked) {
    finish();
    locked_ = std::move(locked);
    for (QWidget* widget : locked_) {
        widget->setEnabled(false);
    }
    failure_ = failure;
    activity_->setText("Working");
    bar_->setValue(0);
    show();
    worker_.replace([this, work = std::move(work)](const Worker::Link& link) {
        const auto onProgress = [this, link](std::string_view activity, float share) {
            link.post([this, text = qt(activity), share] {
                activity_->setText(text);
                bar_->setValue(int(100.0f * share));
            });
        };
        link.post([this, reply = work({.onProgress = onProgress, .stop = link.stop})] {
            finish();
            reply();
        });
    });
}

} // namespace matchlight
