#pragma once

#include "app/designer/study_draft.h"
#include "app/threads/worker.h"
#include "render/base/quality.h"

#include <QWidget>

class QHBoxLayout;

namespace matchlight {

/// A task's start, reference and wrong answers as pictures. They follow the task, and its files on the disk.
class TaskPreview : public QWidget {
public:
    TaskPreview(StudyDraft& draft, Place<Task> task, Quality quality);

private:
    void refresh();
    void showNotice(const QString& text);

    StudyDraft& draft_;
    Task task_;
    Quality quality_;
    bool isStale_ = false;
    QHBoxLayout* row_;
    QFileSystemWatcher watcher_;
    Worker worker_;
};

} // namespace matchlight
