// The window, and opening and closing projects. Saving is in workstation_saving.cpp.

#include "app/workstation/workstation.h"

#include "app/bridge/paths.h"
#include "app/bridge/pictures.h"
#include "app/designer/launch.h"
#include "app/editor/light_editor.h"
#include "app/state/editor_state.h"
#include "app/theme/widgets.h"
#include "app/tools/prop_gizmo.h"
#include "app/workstation/framing_page.h"
#include "app/workstation/menus.h"
#include "app/workstation/recent_files.h"
#include "app/workstation/scene_panel.h"
#include "app/workstation/welcome_page.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/image/image_file.h"
#include "core/rig/rig_file.h"
#include "study/protocol/protocol_file.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace matchlight {
namespace {

void showFaultsOf(const Model& model, QWidget* window) {
    QStringList faults;
    for (const std::string& fault : model.faults) {
        faults << QString::fromStdString(fault);
    }
    if (!faults.isEmpty()) {
        showProblem(window, QObject::tr("The model is shown without some of its materials"),
                    faults.mid(0, 12).join(QLatin1Char('\n')));
    }
}

} // namespace

Workstation::Workstation(Backend backend, Quality quality)
    : setup_{.audience = Audience::Author, .backend = backend, .quality = quality}, pages_(new QStackedWidget),
      tasks_(new TaskBar), menus_(std::make_unique<WorkstationMenus>(*this)),
      lastDestination_{toPath(QDir::homePath()) / "lighting-study"} {
    setAcceptDrops(true);
    setCentralWidget(pages_);
    menuBar()->setCornerWidget(tasks_);
    pages_->addWidget(new WelcomePage(
        menus_->starts(), [this](const BuiltInScene& scene) { openBuiltIn(scene); },
        [this](const std::filesystem::path& file) { open(file); }));
    recoveryTimer_.setSingleShot(true);
    recoveryTimer_.setInterval(1000);
    recoveryTimer_.callOnTimeout([this] { keepRecoveryCopy(); });
    resize(1366, 768);
    if (screen()->availableSize().height() <= 800) {
        setWindowState(Qt::WindowMaximized); // Or its title bar would push the status bar off a laptop's screen.
    }
}

Workstation::~Workstation() {
    editor_.reset();
}

void Workstation::open(const std::filesystem::path& file) {
    if (const QFileInfo info(toQString(file)); info.isDir() || file == protocolFileOf(file.parent_path())) {
        const std::filesystem::path study = info.isDir() ? file : absolute(file).parent_path();
        if (QFile::exists(toQString(protocolFileOf(study)))) {
            openStudy(study);
        } else {
            showProblem(this, QObject::tr("That folder is not a study"),
                        QObject::tr("%1 does not exist.").arg(toQString(protocolFileOf(study))));
        }
    } else if (isRigFile(file) && project_) {
        loadLights(file);
    } else {
        openScene(file, {});
    }
}

void Workstation::openScene(const std::filesystem::path& scene, const std::filesystem::path& rig, float exposure) {
    load(scene, rig, [this, scene, exposure](const OpenedProject& opened) {
        // Asked only now, since the old project stays open, and can be edited, until the new one is known to be sound.
        settleUnsavedWork([this, scene, exposure, opened] {
            adopt(opened, exposure);
            if (!isBuiltIn(scene)) {
                rememberRecentFile(scene);
            }
        });
    });
}

void Workstation::openBuiltIn(const BuiltInScene& scene) {
    openScene(scene.sceneFile(), scene.rigFile("two-lights"));
}

void Workstation::openStudy(const std::filesystem::path& study) {
    const auto editRig = [this](const std::filesystem::path& scene, const std::filesystem::path& rig, float exposure) {
        openScene(scene, rig, exposure);
        raise();
        activateWindow();
    };
    try {
        openStudyDesigner(study, {.editRig = editRig, .quality = setup_.quality}, this);
        lastDestination_.study = absolute(study);
        rememberRecentFile(study);
    } catch (const std::exception& error) {
        showProblem(this, QObject::tr("The study could not be opened"), QString::fromUtf8(error.what()));
    }
}

void Workstation::load(const std::filesystem::path& scene, const std::filesystem::path& rig,
                       const std::function<void(const OpenedProject&)>& then) {
    const QString name = toQString(scene.filename());
    tasks_->run(TaskBar::Lane::Opening,
                {QObject::tr("Opening %1").arg(name), QObject::tr("%1 could not be opened").arg(name), true,
                 [scene, rig, then](const Progress& progress) {
                     return [then, opened = openProject(scene, rig, progress)] { then(opened); };
                 }});
}

void Workstation::adopt(const OpenedProject& opened, float exposure) {
    release();
    project_ = std::make_shared<Project>(opened);
    project_->onSourceChanged = [this] { rebuildScene(); };
    EditorSetup setup = setup_;
    setup.stage = project_->built.stage;
    setup.exposure = exposure;
    editor_ = std::make_unique<LightEditor>(project_->document(), std::move(setup));
    scenePanel_ = new ScenePanel(*project_, *editor_, menus_->frameCamera(),
                                 [this](const SceneDescription& description) { project_->describe(description); });
    editor_->addPanel(QObject::tr("Scene"), scrollable(scenePanel_));
    pages_->setCurrentIndex(pages_->addWidget(editor_.get()));
    editor_->setFocus();
    subscription_ = project_->document().observe([this](const DocumentEvent&) { onProjectChanged(); });
    recovery_ = std::make_shared<RecoveryCopy>(onRecoveryFailure());
    lastDestination_.task = project_->name();
    menus_->refresh();
    onProjectChanged();

    if (!project_->hasCamera()) {
        frameCamera();
    }

    showFaultsOf(project_->built.placed, this);
}

void Workstation::release() {
    tasks_->cancel(TaskBar::Lane::Building);
    recoveryTimer_.stop();
    if (recovery_) {
        recovery_->erase();
    }
    recovery_.reset();
    subscription_.reset();
    delete framing_;
    editor_.reset();
    project_.reset();
    menus_->refresh();
    setWindowModified(false);
    setWindowTitle({});
}

void Workstation::closeProject() {
    settleUnsavedWork([this] { release(); });
}

void Workstation::onProjectChanged() {
    const std::string rig = project_->files.rig.filename().string();
    setWindowTitle(QString::fromStdString(project_->name() + (rig.empty() ? "" : ": " + rig) + "[*]"));
    setWindowModified(project_->modified());
    if (!recoveryTimer_.isActive()) {
        recoveryTimer_.start();
    }
}

void Workstation::loadLights(const std::filesystem::path& rig) {
    const auto take = [this, rig](const Rig& loaded) {
        project_->replaceRig(loaded);
        project_->files.rig = isBuiltIn(rig) ? "" : absolute(rig);
        project_->saved.rig = project_->contents().rig;
        onProjectChanged();
    };
    tasks_->run(TaskBar::Lane::Opening, {QObject::tr("Loading the rig"), QObject::tr("The rig could not be loaded"),
                                         true, [this, rig, take, open = std::weak_ptr(project_)](const Progress&) {
                                             return [this, take, open, loaded = loadRig(rig)] {
                                                 if (open.expired()) {
                                                     return;
                                                 }
                                                 if (project_->saved.rig == project_->contents().rig) {
                                                     take(loaded);
                                                 } else {
                                                     settleUnsavedWork([=] { take(loaded); });
                                                 }
                                             };
                                         }});
}

void Workstation::loadReference(const std::filesystem::path& file) {
    const auto read = [file]() -> EditorReference {
        if (extensionOf(file) == ".json") {
            return loadRig(file);
        }
        const QImage picture = toQImage(decodeDisplayImage(readFile(file), file.string()));
        return toDisplayImage(
            picture.scaled(picture.size().boundedTo({1600, 1600}), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    };
    tasks_->run(TaskBar::Lane::Opening,
                {QObject::tr("Loading the reference"), QObject::tr("The reference could not be loaded"), true,
                 [this, read](const Progress&) {
                     return [this, reference = read()] {
                         if (editor_) {
                             editor_->state().setReference(reference);
                         }
                     };
                 }});
}

void Workstation::rebuildScene() {
    scenePanel_->refresh();
    tasks_->run(TaskBar::Lane::Building,
                {QObject::tr("Updating the scene"), QObject::tr("The scene could not be changed"), false,
                 [this, source = project_->source()](const Progress&) {
                     return [this, built = BuiltScene(source)] {
                         project_->built = built;
                         editor_->state().setStage(built.stage);
                         scenePanel_->refresh();
                     };
                 }});
}

void Workstation::addProp(const std::filesystem::path& model) {
    const auto stand = [this, model, open = std::weak_ptr(project_)](const Model& loaded) {
        if (!open.expired()) {
            project_->addProp(model, loaded, standingRoomIn(*editor_->state().site()));
            showFaultsOf(loaded, this);
        }
    };
    if (project_->source().description.props.size() >= limits::props) {
        return showProblem(this, QObject::tr("The prop could not be added"),
                           QObject::tr("A scene holds at most %1 props.").arg(limits::props));
    }
    tasks_->run(TaskBar::Lane::Opening, {QObject::tr("Loading the prop"), QObject::tr("The prop could not be added"),
                                         true, [model, stand](const Progress& progress) {
                                             return [stand, loaded = loadModel(model, progress)] { stand(loaded); };
                                         }});
}

void Workstation::removeSelectedProp() {
    const std::vector<PropDescription>& props = project_->source().description.props;
    const auto& selected = editor_->state().view().selectedProp;
    if (const auto found = std::ranges::find(props, selected.value_or(""), &PropDescription::name);
        selected && found != props.end()) {
        project_->removeProp(std::size_t(found - props.begin()));
    } else {
        editor_->state().explain(QObject::tr("First select the prop to remove."));
    }
}

void Workstation::frameCamera() {
    if (framing_ != nullptr) {
        return;
    }
    framing_ = makeFramingPage(editor_->state().site(), setup_.size.aspect(), project_->built.placed.cameras,
                               !project_->hasCamera(), [this](std::optional<Camera> camera) {
                                   pages_->setCurrentWidget(editor_.get());
                                   editor_->setFocus();
                                   std::exchange(framing_, nullptr)->deleteLater();
                                   menus_->refresh();
                                   if (camera) {
                                       SceneDescription description = project_->source().description;
                                       description.camera = camera;
                                       project_->describe(description);
                                   }
                               });
    pages_->setCurrentIndex(pages_->addWidget(framing_));
    framing_->focusWidget()->setFocus();
    menus_->refresh();
}

void Workstation::closeEvent(QCloseEvent* event) {
    if (!project_ || !project_->modified()) {
        release();
        return;
    }
    event->ignore();
    settleUnsavedWork([this] {
        release();
        close();
    });
}

void Workstation::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void Workstation::dropEvent(QDropEvent* event) {
    open(toPath(event->mimeData()->urls().value(0).toLocalFile()));
    event->acceptProposedAction();
}

} // namespace matchlight
