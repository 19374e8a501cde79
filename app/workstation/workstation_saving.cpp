// The workstation's commands that write files, and its care of unsaved work.

#include "app/workstation/workstation.h"

#include "app/bridge/paths.h"
#include "app/editor/light_editor.h"
#include "app/state/editor_state.h"
#include "app/workstation/recent_files.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "render/open_relighter.h"

#include <cmath>

namespace matchlight {
namespace {

using Paths = std::vector<std::filesystem::path>;

struct ImageOrder {
    std::filesystem::path file;
    EditorSetup setup;
    Rig rig;
    Viewing viewing;
};

void renderImageFile(const ImageOrder& order, const Progress& progress) {
    const EditorSetup& setup = order.setup;
    const auto relighter = openRelighter(setup.stage, setup.size, setup.backend, setup.quality, progress);
    relighter->render(order.rig, order.viewing);
    progress.throwIfCancelled();
    if (holdsRadiance(order.file)) {
        saveImage(order.file, relighter->radiance());
    } else {
        saveImage(order.file, relighter->displayed());
    }
}

} // namespace

void Workstation::settleUnsavedWork(const std::function<void()>& then) {
    if (!project_ || !project_->modified()) {
        then();
        return;
    }
    ask(this, QObject::tr("Save the changes to %1?").arg(QString::fromStdString(project_->name())),
        QObject::tr("They will be lost otherwise."),
        {{QObject::tr("Save"), [this, then] { save(then); }},
         {QObject::tr("Don't save"), then},
         {QObject::tr("Cancel"), {}}});
}

void Workstation::save(const std::function<void()>& then) {
    const ProjectFiles& files = project_->files;
    const bool sceneChanged = project_->saved.description != project_->source().description;
    if (files.scene.empty() && (sceneChanged || files.rig.empty())) {
        saveAs(then);
    } else {
        write({sceneChanged ? files.scene : "", files.rig.empty() ? rigBeside(files.scene) : files.rig}, then);
    }
}

void Workstation::saveAs(const std::function<void()>& then) {
    askWhereToSave(
        this, QObject::tr("Save the scene and its lights"), {QObject::tr("Scenes (*.scene.json)")},
        project_->files.scene.empty() ? withEnding(project_->name(), ".scene.json") : project_->files.scene,
        [](const std::filesystem::path& typed) {
            const std::filesystem::path scene = withEnding(typed, ".scene.json");
            return Paths{scene, rigBeside(scene)};
        },
        [this, then](const std::filesystem::path& scene) {
            write({scene, rigBeside(scene)}, then);
        });
}

void Workstation::saveRigAs() {
    askWhereToSave(
        this, QObject::tr("Save the lights as a rig"), {QObject::tr("Rigs (*.rig.json)")},
        project_->files.rig.empty() ? withEnding(project_->name(), ".rig.json") : project_->files.rig,
        [](const std::filesystem::path& typed) { return Paths{withEnding(typed, ".rig.json")}; },
        [this](const std::filesystem::path& rig) {
            write({"", rig}, {});
        });
}

void Workstation::write(const ProjectFiles& files, const std::function<void()>& then) {
    const ProjectContents contents = project_->contents();
    const auto onWritten = [this, files, contents, then, open = std::weak_ptr(project_)] {
        tasks_->announce(
            QObject::tr("Saved %1").arg(toQString((files.scene.empty() ? files.rig : files.scene).filename())));
        if (open.expired()) {
            return;
        }
        project_->files.rig = files.rig;
        project_->saved.rig = contents.rig;
        if (!files.scene.empty()) {
            project_->files.scene = files.scene;
            project_->saved.description = contents.description;
            rememberRecentFile(files.scene);
        }
        onProjectChanged();
        if (then) {
            settleUnsavedWork(then); // Anything that was edited while the files were written is still unsaved.
        }
    };
    tasks_->run(TaskBar::Lane::Saving, {QObject::tr("Saving"), QObject::tr("Your work could not be saved"), false,
                                        [files, contents, onWritten](const Progress&) {
                                            saveRig(files.rig, contents.rig);
                                            if (!files.scene.empty()) {
                                                saveSceneDescription(files.scene, contents.description);
                                            }
                                            return TaskBar::Finish(onWritten);
                                        }});
}

void Workstation::saveToStudy() {
    askForTask(this, lastDestination_, [this](const TaskDestination& to) {
        lastDestination_ = to;
        const auto onWritten = [this, to, contents = project_->contents(),
                                open = std::weak_ptr(project_)](const std::optional<std::filesystem::path>& typedCopy) {
            tasks_->announce(
                typedCopy ? QObject::tr("Saved; your comments are kept in %1").arg(toQString(typedCopy->filename()))
                          : QObject::tr("Saved to the task “%1” of %2")
                                .arg(QString::fromStdString(to.task), toQString(to.study.filename())));
            rememberRecentFile(to.study);
            if (!open.expired()) {
                project_->handedOver = contents;
                onProjectChanged();
            }
        };
        tasks_->run(TaskBar::Lane::Saving,
                    {QObject::tr("Saving to the study"), QObject::tr("The task could not be saved"), false,
                     [to, onWritten, source = project_->source(), rig = project_->contents().rig,
                      exposure = editor_->state().view().exposure](const Progress&) {
                         const auto typedCopy = saveTaskRig(to.study, to.task, source, rig, to.use, exposure);
                         return TaskBar::Finish([onWritten, typedCopy] { onWritten(typedCopy); });
                     }});
    });
}

void Workstation::exportImage(int width) {
    const auto complete = [](const std::filesystem::path& typed) {
        return Paths{holdsRadiance(typed) ? typed : withEnding(typed, ".png")};
    };
    const auto start = [this, width](const std::filesystem::path& file) {
        const EditorState& state = editor_->state();
        ImageOrder order{file, state.setup(), state.rig(), {state.view().shown, state.view().exposure}};
        order.setup.size = {width, int(std::lround(float(width) / setup_.size.aspect()))};
        tasks_->run(TaskBar::Lane::Exporting,
                    {QObject::tr("Rendering %1").arg(toQString(file.filename())),
                     QObject::tr("The image could not be exported"), true, [this, order](const Progress& progress) {
                         renderImageFile(order, progress);
                         return [this, name = toQString(order.file.filename())] {
                             tasks_->announce(QObject::tr("Exported %1").arg(name));
                         };
                     }});
    };
    askWhereToSave(this, QObject::tr("Export an image"),
                   {QObject::tr("PNG as displayed, or EXR and PFM in linear light (*.png *.exr *.pfm)")},
                   withEnding(project_->name(), ".png"), complete, start);
}

Worker::OnFailure Workstation::onRecoveryFailure() {
    return [this](const std::string& message) {
        tasks_->announce(QObject::tr("No copy is being kept against a crash: %1").arg(QString::fromStdString(message)));
    };
}

void Workstation::keepRecoveryCopy() {
    if (project_->modified()) {
        recovery_->write(project_->contents(), project_->files);
    } else {
        recovery_->erase();
    }
}

void Workstation::offerRecovery() {
    const std::shared_ptr<RecoveryCopy> copy = RecoveryCopy::findAbandoned(onRecoveryFailure());
    if (!copy) {
        return;
    }
    const auto takeUp = [this, copy](const OpenedProject& opened) {
        settleUnsavedWork([this, copy, opened] {
            adopt(opened, 0.0f);
            project_->files = copy->origin();
            project_->saved = {};
            recovery_ = copy;
            lastDestination_.task = project_->name();
            onProjectChanged();
        });
    };
    const std::filesystem::path origin = copy->origin().scene;
    ask(this, QObject::tr("Recover your unsaved work?"),
        origin.empty() ? QObject::tr("Matchlight ended before it was saved.")
                       : QObject::tr("Matchlight ended before your changes to %1 were saved.").arg(toQString(origin)),
        {{QObject::tr("Recover"), [this, copy, takeUp] { load(copy->files().scene, copy->files().rig, takeUp); }},
         {QObject::tr("Discard"), [copy] { copy->erase(); }},
         {QObject::tr("Not now"), {}}});
}

} // namespace matchlight
