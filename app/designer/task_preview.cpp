#include "app/designer/task_preview.h"

#include "app/bridge/paths.h"
#include "app/bridge/pictures.h"
#include "app/session/picture_button.h"
#include "app/session/study_renderer.h"
#include "app/session/words.h"
#include "app/theme/widgets.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "study/protocol/digest.h"

#include <QBoxLayout>
#include <QLabel>

namespace matchlight {
namespace {

using CaptionedPictures = std::vector<std::pair<QString, QImage>>;

CaptionedPictures picturesOfTask(const std::filesystem::path& study, const Task& task, ImageSize size, Quality quality,
                                 const Progress& progress) {
    const RenderRig render = std::make_shared<StudyRenderer>(Backend::Cpu, quality)
                                 ->images(progress)
                                 .open({study / task.scene, size, task.exposure});
    CaptionedPictures pictures;
    const auto add = [&](const QString& caption, const std::string& rig) {
        pictures.emplace_back(caption, toQImage(render(rig.empty() ? Rig{} : loadRig(study / rig))));
    };
    add(task.start.empty() ? "Start: no lights" : "Start", task.start);
    if (!task.reference.empty() && task.kind != TaskKind::Open) {
        add(task.kind == TaskKind::Prediction ? "Right answer" : "Reference", task.reference);
    } else if (!task.picture.empty()) {
        pictures.emplace_back("Picture", toQImage(decodeDisplayImage(readFile(study / task.picture), task.picture)));
    }
    for (const std::string& distractor : task.kind == TaskKind::Prediction ? task.distractors : Task{}.distractors) {
        add("Wrong answer", distractor);
    }
    return pictures;
}

} // namespace

TaskPreview::TaskPreview(StudyDraft& draft, Place<Task> task, Quality quality)
    : draft_(draft), task_(draft.valueAt(task)), quality_(std::min(quality, Quality::Coarse)),
      row_(new QHBoxLayout(this)), worker_([this](const std::string& cause) { showNotice(qt(cause)); }) {
    setObjectName("preview");
    setFixedHeight(220);
    row_->setContentsMargins({});
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { refresh(); });
    // Any other change to its pictures changes the form's layout, which replaces the preview.
    draft.observe(this, [this, task = std::move(task)](StudyDraft::Change change) {
        if (change == StudyDraft::Change::Layout) {
            isStale_ = true;
        } else if (!isStale_ && draft_.valueAt(task).exposure != task_.exposure) {
            task_ = draft_.valueAt(task);
            refresh();
        }
    });
    showNotice(task_.scene.empty() ? "Choose a scene to see it here." : "Rendering…");
    refresh();
}

void TaskPreview::showNotice(const QString& text) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QLabel* label = makeLabel(text, "muted");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    row_->addWidget(label);
}

void TaskPreview::refresh() {
    if (task_.scene.empty()) {
        return;
    }
    for (const std::string& name : filesOf(task_)) {
        watcher_.addPath(toQString(draft_.folder() / name)); // Again each time: a replaced file drops out.
    }
    worker_.replace([this, study = draft_.folder(), task = task_, size = draft_.protocol().imageSize,
                     quality = quality_](const Worker::Link& link) {
        link.post([this, pictures = picturesOfTask(study, task, size, quality, {.stop = link.stop})] {
            qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
            for (const auto& [caption, picture] : pictures) {
                auto* view = new PictureButton(caption, PictureButton::Use::Look);
                view->setObjectName(caption);
                view->setPicture(picture);
                row_->addWidget(view);
            }
        });
        std::ignore = digestOfScene(study / task.scene); // So that trying the task need not wait for it.
    });
}

} // namespace matchlight
