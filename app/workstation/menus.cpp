#include "app/workstation/menus.h"

#include "app/bridge/paths.h"
#include "app/editor/editor_actions.h"
#include "app/editor/light_editor.h"
#include "app/theme/icons.h"
#include "app/theme/widgets.h"
#include "app/workstation/recent_files.h"
#include "app/workstation/workstation.h"
#include "core/scene/built_in_scenes.h"

#include <QMenuBar>
#include <QMessageBox>

namespace matchlight {
namespace {

QString spacedPatterns(const std::vector<std::string>& each) {
    QStringList patterns;
    for (const std::string& pattern : each) {
        patterns << QString::fromStdString(pattern);
    }
    return patterns.join(QLatin1Char(' '));
}

QString openableFilter() {
    return QObject::tr("Models, scenes and rigs (*.json %1)").arg(spacedPatterns(sceneFilePatterns()));
}

void showNote(QWidget* parent, const QString& headline, const QString& text) {
    ask(parent, headline, text, {{QObject::tr("Close"), {}}});
}

QString keyboardHelp() {
    return QObject::tr("In a view:\n"
                       "Arrows move the selected light, and Page Up and Page Down push and pull it.\n"
                       "With Ctrl they aim it. With Shift they take small steps.\n"
                       "A selected prop moves and rises with the same keys, and with Ctrl it turns.\n"
                       "Escape cancels a drag.\n\n"
                       "In the workspace:\n"
                       "W, A, S and D orbit or slide. Q and E zoom.\n\n"
                       "While wiping, the comma and the full stop move the divider.\n"
                       "Tab reaches every control, and the menus show the other keys.");
}

} // namespace

WorkstationMenus::WorkstationMenus(Workstation& window) : window_(window) {
    addFileMenu();
    edit_ = window.menuBar()->addMenu(QObject::tr("&Edit"));
    view_ = window.menuBar()->addMenu(QObject::tr("&View"));
    frameCamera_ = needsProject(add(view_, "frameCamera", QObject::tr("Frame the camera…"), Qt::CTRL | Qt::Key_K,
                                    [this] { window_.frameCamera(); }));
    frameCamera_->setIcon(icon("camera"));
    addCompareMenu();
    addStudyMenu();
    addHelpMenu();
    for (const QMenu* menu : {edit_, view_, compare_}) {
        needsProject(menu->menuAction());
    }
    for (QAction* action : needingProject_) {
        action->setEnabled(false);
    }
}

QAction* WorkstationMenus::add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& run) {
    auto* action = new QAction(text, &window_);
    action->setObjectName(QLatin1String(id));
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, &window_, run);
    menu->addAction(action);
    return action;
}

QAction* WorkstationMenus::needsProject(QAction* action) {
    needingProject_ << action;
    return action;
}

void WorkstationMenus::addOpeningCommands(QMenu* file) {
    starts_ << add(file, "open", QObject::tr("Open a model or scene…"), QKeySequence::Open, [this] {
        askForFileToOpen(&window_, QObject::tr("Open"), {openableFilter()},
                         [this](const auto& path) { window_.open(path); });
    });
    starts_.back()->setIcon(icon("open"));
    QMenu* builtIn = file->addMenu(QObject::tr("Open a built-in scene"));
    for (const BuiltInScene& scene : builtInScenes) {
        builtIn->addAction(toQString(scene.title), &window_, [this, scene] { window_.openBuiltIn(scene); });
    }
    QMenu* recent = file->addMenu(QObject::tr("Open recent"));
    QObject::connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const std::filesystem::path& path : recentFiles()) {
            recent->addAction(toQString(path).replace(QLatin1Char('&'), QStringLiteral("&&")), &window_,
                              [this, path] { window_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void WorkstationMenus::addFileMenu() {
    QMenu* file = window_.menuBar()->addMenu(QObject::tr("&File"));
    addOpeningCommands(file);
    file->addSeparator();
    needsProject(add(file, "save", QObject::tr("Save"), QKeySequence::Save, [this] {
        window_.save();
    }))->setIcon(icon("save"));
    needsProject(
        add(file, "saveAs", QObject::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { window_.saveAs(); }));
    file->addSeparator();
    needsProject(add(file, "loadRig", QObject::tr("Load a rig…"), Qt::CTRL | Qt::Key_L, [this] {
        askForFileToOpen(&window_, QObject::tr("Load a rig"), {QObject::tr("Rigs (*.rig.json)")},
                         [this](const auto& path) { window_.loadLights(path); });
    }));
    exampleRigs_ = file->addMenu(QObject::tr("Load an example rig"));
    exampleRigs_->setEnabled(false);
    needsProject(add(file, "saveRig", QObject::tr("Save the rig as…"), {}, [this] { window_.saveRigAs(); }));
    file->addSeparator();
    needsProject(add(file, "addProp", QObject::tr("Add a prop…"), {}, [this] {
        askForFileToOpen(&window_, QObject::tr("Add a prop"),
                         {QObject::tr("Models (%1)").arg(spacedPatterns(modelFilePatterns()))},
                         [this](const auto& path) { window_.addProp(path); });
    }));
    needsProject(
        add(file, "removeProp", QObject::tr("Remove the selected prop"), {}, [this] { window_.removeSelectedProp(); }));
    file->addSeparator();
    QMenu* images = file->addMenu(icon("image"), QObject::tr("Export an image"));
    for (const int width : {640, 1280, 1920, 3200}) {
        needsProject(
            add(images, qPrintable(QStringLiteral("export.%1").arg(width)), QObject::tr("%1 pixels wide…").arg(width),
                width == 1280 ? Qt::CTRL | Qt::Key_E : QKeySequence(), [this, width] { window_.exportImage(width); }));
    }
    needsProject(images->menuAction());
    file->addSeparator();
    needsProject(add(file, "close", QObject::tr("Close"), Qt::CTRL | Qt::Key_W, [this] { window_.closeProject(); }));
    add(file, "quit", QObject::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_.close(); });
}

void WorkstationMenus::addCompareMenu() {
    compare_ = window_.menuBar()->addMenu(QObject::tr("&Compare"));
    needsProject(add(compare_, "keepAsReference", QObject::tr("Keep these lights to compare with"),
                     Qt::CTRL | Qt::Key_R, [this] {
                         EditorState& state = window_.editor()->state();
                         state.setReference(state.rig());
                     }));
    needsProject(add(compare_, "loadReference", QObject::tr("Compare with a rig or picture…"), {}, [this] {
        askForFileToOpen(&window_, QObject::tr("Compare with"),
                         {QObject::tr("Rigs and pictures (*.rig.json *.png *.jpg *.jpeg)")},
                         [this](const auto& path) { window_.loadReference(path); });
    }));
    needsProject(add(compare_, "dropReference", QObject::tr("Stop comparing"), {},
                     [this] { window_.editor()->state().setReference({}); }));
    compare_->addSeparator();
}

void WorkstationMenus::addStudyMenu() {
    QMenu* study = window_.menuBar()->addMenu(QObject::tr("&Study"));
    needsProject(add(study, "saveToStudy", QObject::tr("Save these lights to a task…"), Qt::CTRL | Qt::Key_T, [this] {
        window_.saveToStudy();
    }))->setIcon(icon("study"));
    study->addSeparator();
    starts_ << add(study, "openStudy", QObject::tr("Open a study…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        askForFolder(&window_, QObject::tr("Open a study"), [this](const auto& folder) { window_.open(folder); });
    });
    starts_ << add(study, "newStudy", QObject::tr("New study…"), QKeySequence::New, [this] {
        askForNewFolder(&window_, QObject::tr("Name the new study's folder"), "my-study",
                        [this](const auto& folder) { window_.openStudy(folder); });
    });
    starts_ << add(study, "demoStudy", QObject::tr("Copy the demo study…"), {}, [this] {
        askForNewFolder(
            &window_, QObject::tr("Name the folder for your copy"), "demo-study", [this](const auto& folder) {
                window_.tasks().run(TaskBar::Lane::Saving, {QObject::tr("Copying the demo study"),
                                                            QObject::tr("The demo study could not be copied"), false,
                                                            [this, folder](const Progress&) {
                                                                createDemoStudy(folder);
                                                                return [this, folder] { window_.openStudy(folder); };
                                                            }});
            });
    });
}

void WorkstationMenus::addHelpMenu() {
    QMenu* help = window_.menuBar()->addMenu(QObject::tr("&Help"));
    add(help, "keyboardHelp", QObject::tr("Keyboard"), Qt::Key_F1,
        [this] { showNote(&window_, QObject::tr("Working with the keyboard"), keyboardHelp()); });
    add(help, "about", QObject::tr("About Matchlight"), {}, [this] {
        const LightEditor* editor = window_.editor();
        const QString device = editor != nullptr ? QString::fromStdString(editor->device()) : QString();
        showNote(&window_, QStringLiteral("Matchlight " MATCHLIGHT_VERSION),
                 QObject::tr("A workstation for lighting-design usability studies.") +
                     (device.isEmpty() ? device : QObject::tr("\nRendering on: %1").arg(device)));
    });
}

void WorkstationMenus::refresh() {
    // A key must not edit lights that cannot be seen.
    const LightEditor* editor = window_.isFraming() ? nullptr : window_.editor();
    for (QAction* action : needingProject_) {
        action->setEnabled(editor != nullptr);
    }
    edit_->clear();
    view_->clear();
    exampleRigs_->clear();
    if (editor != nullptr) {
        // These leave the menus by themselves when the editor is destroyed.
        const EditorActions& commands = editor->commands();
        edit_->addActions({commands.undo, commands.redo, edit_->addSeparator(), commands.addLight, commands.duplicate,
                           commands.rename, commands.remove, edit_->addSeparator(), commands.solo, commands.mute});
        edit_->addActions(commands.steps + QList{edit_->addSeparator()} + commands.tools);
        view_->addActions({frameCamera_, view_->addSeparator(), commands.workspace, commands.inspect, commands.bounce,
                           commands.handles});
        compare_->addActions(commands.comparisons);
        addExampleRigs();
    }
    exampleRigs_->setEnabled(!exampleRigs_->isEmpty());
}

void WorkstationMenus::addExampleRigs() {
    const std::array titles{QObject::tr("One light"), QObject::tr("Two lights"), QObject::tr("Several lights")};
    static_assert(titles.size() == builtInRigs.size());
    for (const BuiltInScene& scene : builtInScenes) {
        if (liesWithin(window_.project()->source().description.model, scene.folder())) {
            for (std::size_t index = 0; index < titles.size(); ++index) {
                const std::filesystem::path rig = scene.rigFile(builtInRigs[index]);
                exampleRigs_->addAction(titles[index], &window_, [this, rig] { window_.loadLights(rig); });
            }
        }
    }
}

} // namespace matchlight
