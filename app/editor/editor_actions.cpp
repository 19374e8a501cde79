#include "app/editor/editor_actions.h"

#include "app/state/words.h"
#include "app/theme/icons.h"
#include "study/protocol/names.h"

#include <QAction>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// Whether the tool could change anything that is not locked.
bool isUseful(Tool tool, const Restrictions& restrictions) {
    const bool aims = restrictions.mayChange(Parameter::Aim);
    const bool moves =
        restrictions.mayChange(Parameter::Position) || (aims && restrictions.types.contains(LightType::Sun));
    return restrictions.tools.contains(tool) && (tool == Tool::Move || (tool == Tool::Pool ? aims : moves));
}

void selectNeighbour(EditorState& state, std::ptrdiff_t step) {
    const std::vector<Light>& lights = state.rig().lights;
    const std::ptrdiff_t count = std::ssize(lights);
    const Light* selected = state.selectedLight();
    if (count > 0) {
        state.select(
            lights[std::size_t(selected != nullptr ? (selected - lights.data() + step + count) % count : 0)].id);
    }
}

void brightenSelected(EditorState& state, float stops) {
    if (const Light* selected = state.selectedLight()) {
        Light light = *selected;
        light.intensity *= std::exp2(stops);
        state.change("brightness", light);
    }
}

QString idOf(std::string_view group, std::string_view name) {
    return QString::fromStdString(std::string(group) + "." + std::string(name));
}

} // namespace

EditorActions::EditorActions(EditorState& state, QWidget& owner) : state_(state), owner_(owner) {
    addHistory();
    addLightCommands();
    addSteps();
    addTools();
    addComparisons();
    addWorkspace();
    addViews();
    state.observe([this](EditorState::Change) { refresh(); });
    refresh();
}

QAction* EditorActions::add(Spec spec) {
    auto* action = new QAction(spec.icon.empty() ? QIcon() : icon(spec.icon), spec.text, &owner_);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    action->setCheckable(bool(spec.checked));
    action->setAutoRepeat(!spec.checked);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(action->iconText() + (keys.isEmpty() ? keys : QStringLiteral("  (%1)").arg(keys)) +
                       (spec.help.isEmpty() ? spec.help : QLatin1Char('\n') + spec.help));
    if (spec.run) {
        QObject::connect(action, &QAction::triggered, &owner_, [this, run = spec.run] {
            run();
            refresh(); // Qt has toggled the check mark, whether or not anything changed.
        });
    }
    owner_.addAction(action);
    all_.emplace_back(action, std::move(spec));
    return action;
}

QAction* EditorActions::addMenu(Spec spec, const QList<QAction*>& entries) {
    auto* menu = new QMenu(&owner_);
    menu->setToolTipsVisible(true);
    for (QAction* entry : entries) {
        if (entry != nullptr) {
            menu->addAction(entry);
        } else {
            menu->addSeparator();
        }
    }
    QAction* action = add(std::move(spec));
    action->setMenu(menu);
    return action;
}

template <typename Value>
QAction* EditorActions::addChoice(Spec spec, Value ViewSettings::*setting, Value value) {
    if (!spec.run) {
        spec.run = [this, setting, value] { state_.set(setting, value); };
    }
    spec.checked = [this, setting, value] { return state_.view().*setting == value; };
    return add(std::move(spec));
}

QAction* EditorActions::addSwitch(Spec spec, bool ViewSettings::*setting) {
    spec.run = [this, setting] { state_.set(setting, !(state_.view().*setting)); };
    return addChoice(std::move(spec), setting, true);
}

void EditorActions::refresh() const {
    for (const auto& [action, spec] : all_) {
        action->setChecked(spec.checked && spec.checked());
        action->setEnabled(!spec.enabled || spec.enabled());
        action->setVisible(!spec.visible || spec.visible());
    }
}

void EditorActions::addHistory() {
    Document& document = state_.document();
    undo = add({.id = "undo",
                .text = QObject::tr("Undo"),
                .icon = "undo",
                .keys = {QKeySequence::Undo},
                .run = [&document] { document.undo(); },
                .enabled = [&document] { return document.canUndo() || document.inGesture(); }});
    redo = add({.id = "redo",
                .text = QObject::tr("Redo"),
                .icon = "redo",
                .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                .run = [&document] { document.redo(); },
                .enabled = [&document] { return document.canRedo(); }});
    add({.id = "cancel",
         .keys = {Qt::Key_Escape},
         .run =
             [this, &document] {
                 if (document.inGesture()) {
                     document.cancelGesture();
                 } else {
                     state_.select(std::nullopt);
                 }
             }})
        ->setAutoRepeat(false);
}

void EditorActions::addLightCommands() {
    const Predicate selected = [this] { return state_.selection().has_value(); };
    const Predicate mayAdd = [this] { return state_.mayAdd(); };
    const Predicate mayAddAndDelete = [this] { return state_.restrictions().mayAddAndDelete; };
    QList<QAction*> types;
    for (const LightType type : state_.restrictions().types) {
        types << add({.id = idOf("addLight", lightTypeNames[std::size_t(type)]),
                      .text = nameOf(type),
                      .icon = lightTypeNames[std::size_t(type)],
                      .keys = {Qt::CTRL | Qt::Key(Qt::Key_1 + int(type))},
                      .help = helpFor(type),
                      .run = [this, type] { state_.addLight(type); },
                      .enabled = mayAdd});
    }
    addLight = addMenu({.id = "addLight",
                        .text = QObject::tr("Add light"),
                        .icon = "add",
                        .enabled = mayAdd,
                        .visible = mayAddAndDelete},
                       types);
    duplicate = add({.id = "duplicateLight",
                     .text = QObject::tr("Duplicate"),
                     .icon = "duplicate",
                     .keys = {Qt::CTRL | Qt::Key_D},
                     .run = [this] { state_.duplicateSelected(); },
                     .enabled = [=] { return selected() && mayAdd(); },
                     .visible = mayAddAndDelete});
    remove = add({.id = "deleteLight",
                  .text = QObject::tr("Delete"),
                  .icon = "delete",
                  .keys = {Qt::Key_Delete},
                  .run = [this] { state_.deleteSelected(); },
                  .enabled = selected,
                  .visible = mayAddAndDelete});
    rename = add({.id = "renameLight", .text = QObject::tr("Rename"), .keys = {Qt::Key_F2}, .enabled = selected});
    mute = add({.id = "muteLight",
                .text = QObject::tr("Mute"),
                .keys = {Qt::Key_M},
                .run = [this] { state_.toggleMute(state_.selection().value_or(LightId{})); },
                .checked = [this] { return state_.selectedLight() != nullptr && state_.selectedLight()->muted; },
                .enabled = selected,
                .visible = [this] { return state_.restrictions().mayChange(Parameter::Intensity); }});
    solo = add({.id = "soloLight",
                .text = QObject::tr("Solo"),
                .keys = {Qt::Key_O},
                .run = [this] { state_.toggleSolo(state_.selection().value_or(LightId{})); },
                .checked = [this] { return state_.selection() && state_.view().solo == state_.selection(); },
                .enabled = selected});
}

void EditorActions::addSteps() {
    const Predicate mayBrighten = [this] {
        return state_.selection() && state_.restrictions().mayChange(Parameter::Intensity);
    };
    steps = {
        add({.id = "brighter",
             .text = QObject::tr("Brighter"),
             .keys = {Qt::Key_Plus, Qt::Key_Equal},
             .run = [this] { brightenSelected(state_, 0.25f); },
             .enabled = mayBrighten}),
        add({.id = "dimmer",
             .text = QObject::tr("Dimmer"),
             .keys = {Qt::Key_Minus},
             .run = [this] { brightenSelected(state_, -0.25f); },
             .enabled = mayBrighten}),
        add({.id = "nextLight",
             .text = QObject::tr("Next light"),
             .keys = {Qt::Key_BracketRight},
             .run = [this] { selectNeighbour(state_, 1); }}),
        add({.id = "previousLight",
             .text = QObject::tr("Previous light"),
             .keys = {Qt::Key_BracketLeft},
             .run = [this] { selectNeighbour(state_, -1); }}),
    };
}

void EditorActions::addTools() {
    for (const Tool tool : state_.restrictions().tools) {
        if (isUseful(tool, state_.restrictions())) {
            const std::string_view name = toolNames[std::size_t(tool)];
            tools << addChoice({.id = idOf("tool", name),
                                .text = nameOf(tool),
                                .icon = name,
                                .keys = {Qt::Key(Qt::Key_1 + int(tool))},
                                .help = helpFor(tool)},
                               &ViewSettings::tool, tool);
        }
    }
}

void EditorActions::addComparisons() {
    const Predicate hasReference = [this] { return state_.hasReference(); };
    // A picture need not line up with the camera's image.
    const Predicate linesUp = [this] { return std::holds_alternative<Rig>(state_.setup().reference); };
    const auto flip = [this] {
        state_.set(&ViewSettings::comparison, CompareMode::Flip);
        state_.set(&ViewSettings::flipped, !state_.view().flipped);
    };
    comparisons = {
        addChoice({.id = "compare.side-by-side",
                   .text = QObject::tr("Side by side"),
                   .icon = "side-by-side",
                   .keys = {Qt::Key_B},
                   .visible = hasReference},
                  &ViewSettings::comparison, CompareMode::SideBySide),
        addChoice({.id = "compare.flip",
                   .text = QObject::tr("Flip"),
                   .icon = "flip",
                   .keys = {Qt::Key_F},
                   .help = QObject::tr("Swap between the reference and your lighting"),
                   .run = flip,
                   .visible = hasReference},
                  &ViewSettings::comparison, CompareMode::Flip),
        addChoice({.id = "compare.wipe",
                   .text = QObject::tr("Wipe"),
                   .icon = "wipe",
                   .keys = {Qt::Key_X},
                   .help = QObject::tr("Slide a divider between the reference and your lighting"),
                   .visible = linesUp},
                  &ViewSettings::comparison, CompareMode::Wipe),
        addChoice({.id = "compare.difference",
                   .text = QObject::tr("Difference"),
                   .icon = "difference",
                   .keys = {Qt::Key_Z},
                   .help = QObject::tr("Map and score how far the images are apart"),
                   .visible = [this, linesUp] { return linesUp() && state_.authoring(); }},
                  &ViewSettings::comparison, CompareMode::Difference),
    };
}

void EditorActions::addWorkspace() {
    const auto direction = [this](const char* name, const QString& text, Qt::Key key, Workspace value) {
        return addChoice({.id = idOf("workspace", name), .text = text, .keys = {key}}, &ViewSettings::workspace, value);
    };
    const Predicate onShow = [this] { return state_.view().workspace != Workspace::Hidden; };
    showEverything = add(
        {.id = "showEverything", .text = QObject::tr("Show everything"), .keys = {Qt::Key_Home}, .enabled = onShow});
    workspace = addMenu(
        {.id = "workspace",
         .text = QObject::tr("Workspace"),
         .icon = "workspace",
         .help = QObject::tr("See and place lights from outside the camera's frame")},
        {direction("orbit", QObject::tr("Orbit"), Qt::Key_6, Workspace::Orbit),
         direction("top", QObject::tr("Top"), Qt::Key_7, Workspace::Top),
         direction("front", QObject::tr("Front"), Qt::Key_8, Workspace::Front),
         direction("side", QObject::tr("Side"), Qt::Key_9, Workspace::Side),
         direction("hidden", QObject::tr("Hidden"), Qt::Key_0, Workspace::Hidden), nullptr,
         addSwitch({.id = "cutAway", .text = QObject::tr("Cut away walls"), .enabled = onShow}, &ViewSettings::cutAway),
         showEverything});
}

void EditorActions::addViews() {
    bounce = add({.id = "bounce",
                  .text = QObject::tr("Bounced light"),
                  .icon = "bounce",
                  .keys = {Qt::Key_G},
                  .help = QObject::tr("Let light bounce from one surface to another, as it does in the real world"),
                  .run = [this] { state_.toggleBounce(); },
                  .checked = [this] { return state_.rig().method != LightingMethod::Direct; },
                  .visible = [this] { return state_.restrictions().maySwitchMethod; }});
    handles = addSwitch({.id = "handles",
                         .text = QObject::tr("Handles"),
                         .icon = "handles",
                         .keys = {Qt::Key_H},
                         .help = QObject::tr("Show or hide the lights' markers and handles")},
                        &ViewSettings::handles);

    const Predicate authoring = [this] { return state_.authoring(); };
    const auto light = [&](const char* name, const QString& text, Shown value) {
        return addChoice({.id = idOf("light", name), .text = text, .visible = authoring}, &ViewSettings::shown, value);
    };
    const Predicate settles = [this] { return state_.rig().method == LightingMethod::Radiosity; };
    QAction* radiosity = add(
        {.id = "radiosity",
         .text = QObject::tr("Light that settles (radiosity)"),
         .help = QObject::tr("Light the image as a study's radiosity condition does"),
         .run = [this, settles] { state_.setMethod(settles() ? LightingMethod::Transfer : LightingMethod::Radiosity); },
         .checked = settles,
         .visible = authoring});
    inspect = addMenu({.id = "inspect",
                       .text = QObject::tr("Show"),
                       .icon = "shown",
                       .help = QObject::tr("Look at one part of the light"),
                       .visible = authoring},
                      {light("all", QObject::tr("All light"), Shown::AllLight),
                       light("direct", QObject::tr("Direct light only"), Shown::DirectOnly),
                       light("indirect", QObject::tr("Indirect light only"), Shown::IndirectOnly), nullptr, radiosity,
                       addSwitch({.id = "gatherSamples", .text = QObject::tr("Gather samples"), .visible = authoring},
                                 &ViewSettings::gatherSamples),
                       addSwitch({.id = "probes",
                                  .text = QObject::tr("Light probes"),
                                  .help = QObject::tr("The net of probes that lights the props"),
                                  .enabled = [this] { return !state_.site()->props.empty(); },
                                  .visible = authoring},
                                 &ViewSettings::probes)});
}

} // namespace matchlight
