#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMenu;

namespace matchlight {

class Workstation;

/// The workstation's menu bar.
class WorkstationMenus {
public:
    explicit WorkstationMenus(Workstation& window);

    /// Call when a project has been opened or closed, and when framing begins or ends.
    void refresh();

    [[nodiscard]] const QList<QAction*>& starts() const { return starts_; }
    [[nodiscard]] QAction* frameCamera() const { return frameCamera_; }

private:
    QAction* add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& run);
    QAction* needsProject(QAction* action);
    void addFileMenu();
    void addOpeningCommands(QMenu* file);
    void addCompareMenu();
    void addStudyMenu();
    void addHelpMenu();
    void addExampleRigs();

    Workstation& window_;
    QMenu* edit_ = nullptr;
    QMenu* view_ = nullptr;
    QMenu* compare_ = nullptr;
    QMenu* exampleRigs_ = nullptr;
    QAction* frameCamera_ = nullptr;
    QList<QAction*> starts_;
    QList<QAction*> needingProject_;
};

} // namespace matchlight
