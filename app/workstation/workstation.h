#pragma once

#include "app/state/editor_setup.h"
#include "app/workstation/dialogs.h"
#include "app/workstation/project.h"
#include "app/workstation/recovery.h"
#include "app/workstation/task_bar.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace matchlight {

struct BuiltInScene;
class LightEditor;
class ScenePanel;
class WorkstationMenus;

/// The author's window: one project at a time, in the light editor. Every command returns at once, and reports a
/// failure in a dialog.
class Workstation : public QMainWindow {
public:
    explicit Workstation(Backend backend = Backend::Auto, Quality quality = Quality::Standard);
    ~Workstation() override;

    /// Null while nothing is open.
    [[nodiscard]] Project* project() const { return project_.get(); }
    [[nodiscard]] LightEditor* editor() const { return editor_.get(); }
    [[nodiscard]] bool isFraming() const { return framing_ != nullptr; }
    [[nodiscard]] TaskBar& tasks() const { return *tasks_; }

    // Opening and closing, which first ask about any unsaved work.

    /// A model, a scene, a rig or a study's folder.
    void open(const std::filesystem::path& file);
    void openScene(const std::filesystem::path& scene, const std::filesystem::path& rig, float exposure = 0.0f);
    void openBuiltIn(const BuiltInScene& scene);
    void openStudy(const std::filesystem::path& study);
    void loadLights(const std::filesystem::path& rig);
    void closeProject();
    /// Offers work that a crash left unsaved.
    void offerRecovery();

    // The rest need an open project.

    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveRigAs();
    void saveToStudy();
    void exportImage(int width);
    /// A rig or a picture.
    void loadReference(const std::filesystem::path& file);
    void frameCamera();
    /// Stands a model on the ground in the middle of the view.
    void addProp(const std::filesystem::path& model);
    void removeSelectedProp();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void settleUnsavedWork(const std::function<void()>& then);
    void load(const std::filesystem::path& scene, const std::filesystem::path& rig,
              const std::function<void(const OpenedProject&)>& then);
    void adopt(const OpenedProject& opened, float exposure);
    void release();
    void rebuildScene();
    void write(const ProjectFiles& files, const std::function<void()>& then);
    void onProjectChanged();
    void keepRecoveryCopy();
    [[nodiscard]] Worker::OnFailure onRecoveryFailure();

    EditorSetup setup_; ///< Without a stage.
    QStackedWidget* pages_;
    TaskBar* tasks_;
    std::unique_ptr<WorkstationMenus> menus_;
    std::shared_ptr<Project> project_; ///< Tasks watch it, to know whether it is still the one open.
    std::unique_ptr<LightEditor> editor_;
    ScenePanel* scenePanel_ = nullptr;
    QPointer<QWidget> framing_;
    Document::Subscription subscription_;
    std::shared_ptr<RecoveryCopy> recovery_;
    QTimer recoveryTimer_;
    TaskDestination lastDestination_;
};

} // namespace matchlight
