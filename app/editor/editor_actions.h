#pragma once

#include "app/state/editor_state.h"

#include <QKeySequence>
#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace matchlight {

/// Every command of the editor, for its toolbar, its shortcuts and a window's menus. A command that the restrictions
/// or the audience rule out is invisible, which also silences its shortcut.
class EditorActions {
public:
    /// The actions belong to the widget, and work anywhere in its window.
    EditorActions(EditorState& state, QWidget& owner);
    EditorActions(const EditorActions&) = delete;
    EditorActions& operator=(const EditorActions&) = delete;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* addLight = nullptr; ///< Has a menu of the types.
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    QAction* rename = nullptr; ///< Whoever holds the list connects it.
    QAction* mute = nullptr;
    QAction* solo = nullptr;
    QList<QAction*> steps; ///< Brighter, dimmer, and the next and previous light.
    QList<QAction*> tools;
    QList<QAction*> comparisons;
    QAction* bounce = nullptr;
    QAction* handles = nullptr;
    QAction* workspace = nullptr;      ///< Has a menu of the directions.
    QAction* showEverything = nullptr; ///< Whoever holds the workspace view connects it.
    QAction* inspect = nullptr;        ///< Has a menu of the kinds of light and the gather samples.

private:
    using Predicate = std::function<bool()>;
    struct Spec {
        QString id;
        QString text;
        std::string_view icon;
        QList<QKeySequence> keys;
        QString help;
        std::function<void()> run;
        Predicate checked; ///< Each of these three may be empty.
        Predicate enabled;
        Predicate visible;
    };

    QAction* add(Spec spec);
    QAction* addMenu(Spec spec, const QList<QAction*>& entries);
    /// Chooses one value of a view setting.
    template <typename Value>
    QAction* addChoice(Spec spec, Value ViewSettings::*setting, Value value);
    QAction* addSwitch(Spec spec, bool ViewSettings::*setting);

    void addHistory();
    void addLightCommands();
    void addSteps();
    void addTools();
    void addComparisons();
    void addWorkspace();
    void addViews();
    void refresh() const;

    EditorState& state_;
    QWidget& owner_;
    std::vector<std::pair<QAction*, Spec>> all_;
};

} // namespace matchlight
