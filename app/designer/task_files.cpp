#include "app/designer/task_files.h"

#include "app/bridge/paths.h"
#include "app/session/progress_strip.h"
#include "app/session/words.h"
#include "app/theme/widgets.h"
#include "core/base/files.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "core/scene/built_in_scenes.h"
#include "core/scene_file/scene_source.h"
#include "study/protocol/authoring.h"

#include <QBoxLayout>
#include <QDirIterator>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

/// Copies a file in, off the window's thread, and returns its name in the study.
using Import = std::function<std::string(const fs::path& study, const Progress&)>;

/// A button that shows a file's name, with a menu of others.
class FileField : public QWidget {
public:
    FileField(Fields& fields, const Caption& caption, Place<std::string> place, const std::string& name)
        : draft_(fields.draft()), place_(std::move(place)), progress_(new ProgressStrip) {
        auto* button = new QPushButton(name.empty() ? "None" : buttonText(qt(name)));
        button->setObjectName(QStringLiteral("%1Menu").arg(caption.name));
        button->setAccessibleName(caption.label);
        button->setStyleSheet("text-align: left");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMenu(menu_ = new QMenu(button));
        row->setContentsMargins({});
        row->addWidget(button, 1);
        row->addWidget(progress_, 1);
        fields.addRow(caption, this);
    }

    void offerNone() {
        menu_->addAction("None", this, [this] { choose(""); });
    }

    /// Those that `isNear` accepts come first, and the rest go into a submenu.
    void offerStudyFiles(const QStringList& patterns, const std::function<bool(const QString&)>& isNear = {}) {
        const QDir study(toQString(draft_.folder()));
        QStringList names;
        for (QDirIterator files(study.path(), patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            names.append(study.relativeFilePath(files.next()));
        }
        names.sort();
        auto* others = new QMenu("Others in this study", menu_);
        for (const QString& name : names) {
            (!isNear || isNear(name) ? menu_ : others)->addAction(buttonText(name), this, [this, name] {
                choose(name.toStdString());
            });
        }
        if (!others->isEmpty()) {
            menu_->addMenu(others);
        }
        menu_->addSeparator();
    }

    void offer(const QString& text, const Import& import) {
        menu_->addAction(text, this, [this, import] { run(import); });
    }

    void offerBrowsing(const QString& filter, const std::function<Import(const fs::path&)>& importOf) {
        menu_->addAction("From a file…", this, [this, filter, importOf] {
            auto* dialog = new QFileDialog(this, accessibleName(), {}, filter);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this,
                    [this, importOf](const QString& file) { run(importOf(toPath(file))); });
            dialog->open();
        });
    }

    void choose(const std::string& name) {
        draft_.change(
            [&](Protocol& protocol) {
                place_(protocol) = name;
                for (Task& task : protocol.tasks) {
                    std::erase(task.distractors, "");
                }
            },
            StudyDraft::Change::Layout);
    }

    QHBoxLayout* row = new QHBoxLayout(this);

private:
    void run(const Import& import) {
        progress_->run("The file cannot be used", [this, import, study = draft_.folder()](const Progress& progress) {
            return [this, name = import(study, progress)] { choose(name); };
        });
    }

    StudyDraft& draft_;
    Place<std::string> place_;
    QMenu* menu_;
    ProgressStrip* progress_;
};

void addRigMenu(Fields& fields, const Caption& caption, const Place<Task>& place, FileField& field,
                const std::string& rig, const DesignerHooks& hooks) {
    const Task& shown = fields.draft().valueAt(place);
    field.offerNone();
    const QString sceneFolder = qt(fs::path(shown.scene).parent_path().generic_string()) + '/';
    field.offerStudyFiles({"*.rig.json"}, [&](const QString& name) {
        return name.startsWith(sceneFolder) || name.startsWith(qt("rigs/" + shown.id + "-"));
    });
    field.offerBrowsing("Rigs (*.json)", [](const fs::path& file) {
        return [file](const fs::path& study, const Progress&) {
            std::ignore = loadRig(file);
            return importFile(study, "rigs", file);
        };
    });
    if (!hooks.editRig) {
        return;
    }
    auto* edit = new QPushButton(rig.empty() ? "Light it…" : "Edit…");
    edit->setObjectName(QStringLiteral("%1Edit").arg(caption.name));
    edit->setToolTip("Opens the rig in the lighting editor. Save it there.");
    edit->setEnabled(!shown.scene.empty());
    edit->setFixedWidth(96);
    field.row->addWidget(edit);
    QObject::connect(edit, &QPushButton::clicked, &field, [=, &field, &draft = fields.draft(), use = caption.name] {
        const fs::path& study = draft.folder();
        const Task task = draft.valueAt(place);
        try {
            // A new rig begins as a copy of the task's other one, from which it will differ in a few edits.
            const std::string& model = task.reference.empty() ? task.start : task.reference;
            const std::string name =
                rig.empty() ? saveNewRig(study, task.id + "-" + use, model.empty() ? Rig{} : loadRig(study / model))
                            : rig;
            field.choose(name);
            draft.save();
            hooks.editRig(study / task.scene, study / name, task.exposure);
        } catch (const std::exception& error) {
            showProblem(field.window(), "The rig cannot be opened", qt(error.what()));
        }
    });
}

} // namespace

void addSceneField(Fields& fields, const Place<Task>& task) {
    auto* field = new FileField(fields, {"scene", "Scene", "A model with its camera."}, at(task, &Task::scene),
                                fields.draft().valueAt(task).scene);
    field->offerStudyFiles({"*.scene.json"});
    for (const BuiltInScene& scene : builtInScenes) {
        field->offer("Built in: " + qt(scene.title),
                     [scene](const fs::path& study, const Progress&) { return importScene(study, scene); });
    }
    field->offerBrowsing(qt(fmt::format("Scenes and models ({})", fmt::join(sceneFilePatterns(), " "))),
                         [](const fs::path& file) {
                             return [file](const fs::path& study, const Progress& progress) {
                                 return importScene(study, loadSceneSource(file, progress));
                             };
                         });
}

void addPictureField(Fields& fields, const Place<Task>& task) {
    auto* field = new FileField(fields, {"picture", "Picture", "Stands beside the participant's image."},
                                at(task, &Task::picture), fields.draft().valueAt(task).picture);
    field->offerNone();
    field->offerStudyFiles({"*.png", "*.jpg", "*.jpeg"},
                           [](const QString& name) { return name.startsWith("pictures/"); });
    field->offerBrowsing("Pictures (*.png *.jpg *.jpeg)", [](const fs::path& file) {
        return [file](const fs::path& study, const Progress&) {
            std::ignore = decodeDisplayImage(readFile(file), file.string());
            return importFile(study, "pictures", file);
        };
    });
}

void addRigField(Fields& fields, const Caption& caption, const Place<Task>& task, const Place<std::string>& rig,
                 const DesignerHooks& hooks) {
    auto* field = new FileField(fields, caption, rig, fields.draft().valueAt(rig));
    addRigMenu(fields, caption, task, *field, fields.draft().valueAt(rig), hooks);
}

void addDistractorFields(Fields& fields, const Place<Task>& task, const DesignerHooks& hooks) {
    std::vector<std::string> names = fields.draft().valueAt(task).distractors;
    names.emplace_back();
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Caption caption{"distractor", QStringLiteral("Wrong answer %1").arg(index + 1)};
        const Place<std::string> place = [task, index](Protocol& protocol) -> std::string& {
            std::vector<std::string>& distractors = task(protocol).distractors;
            return index < distractors.size() ? distractors[index] : distractors.emplace_back();
        };
        addRigMenu(fields, caption, task, *new FileField(fields, caption, place, names[index]), names[index], hooks);
    }
}

} // namespace matchlight
