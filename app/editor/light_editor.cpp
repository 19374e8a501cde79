#include "app/editor/light_editor.h"

#include "app/editor/editor_bars.h"
#include "app/editor/radiosity_inspector.h"
#include "app/editor/workspace_lighting.h"
#include "app/panels/form.h"
#include "app/panels/prop_panel.h"
#include "app/viewport/points.h"

#include <QAction>
#include <QGridLayout>
#include <QHideEvent>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

namespace matchlight {

/// In the order of their dependence, so that no widget or thread outlives what it reads.
struct LightEditor::Parts {
    EditorState state;
    EditorActions actions;
    ViewArea views;
    FrameFeed feed;
    WorkspaceLighting lighting;
    std::unique_ptr<QWidget> toolBar;
    std::unique_ptr<QWidget> hintBar;
    std::pair<std::optional<LightId>, std::optional<std::size_t>> lastSelected;
    QTabWidget panels;
    std::unique_ptr<QWidget> propsPage; ///< A tab only while there are props to move.

    Parts(Document& document, EditorSetup setup, EditorCallbacks callbacks, QWidget& editor)
        : state(document, std::move(setup), std::move(callbacks)), actions(state, editor), views(state),
          feed(state, views), lighting(state, views), toolBar(makeToolBar(actions)), hintBar(makeHintBar(state, feed)),
          propsPage(scrollable(new PropPanel(state))) {}

    /// The lights' and the props' tabs follow the selection. An author's further tabs stay where they are.
    void arrangeTabs() {
        const int propsTab = panels.indexOf(propsPage.get());
        if (state.hasMovableProps() && propsTab < 0) {
            panels.insertTab(1, propsPage.get(), QObject::tr("Props"));
        } else if (!state.hasMovableProps() && propsTab >= 0) {
            panels.removeTab(propsTab);
        }
        const bool follows = propsTab >= 0 && (panels.currentIndex() == 0 || panels.currentIndex() == propsTab);
        const std::pair selected(state.selection(), state.selectedProp());
        if (std::exchange(lastSelected, selected) != selected && follows && (selected.first || selected.second)) {
            panels.setCurrentIndex(selected.first ? 0 : propsTab);
        }
    }
};

LightEditor::LightEditor(Document& document, EditorSetup setup, EditorCallbacks callbacks, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(document, std::move(setup), std::move(callbacks), *this)) {
    parts_->panels.setFixedWidth(Form::panelWidth);
    parts_->panels.setDocumentMode(true);
    parts_->panels.setTabBarAutoHide(true);
    // Tab would get stuck on a tab widget that hands the focus to its hidden bar.
    parts_->panels.setFocusProxy(nullptr);
    parts_->panels.setFocusPolicy(Qt::NoFocus);
    parts_->panels.tabBar()->setDrawBase(false);
    parts_->panels.tabBar()->setAccessibleName(QObject::tr("Panels"));
    addPanel(QObject::tr("Lights"), makeLightsPage(parts_->state, parts_->actions));
    if (parts_->state.authoring()) {
        parts_->panels.addTab(makeRadiosityInspector(parts_->state, parts_->lighting), QObject::tr("Radiosity"));
    }
    connect(parts_->actions.showEverything, &QAction::triggered, this, [this] {
        parts_->views.workspace.showEverything();
        parts_->views.companion.showEverything();
    });

    parts_->arrangeTabs();
    parts_->state.observe([this](EditorState::Change change) {
        parts_->arrangeTabs();
        // The panel's controls vanish with the selection, and would pass the focus to any button at all.
        if (change == EditorState::Change::Selection && !selection() && isVisible()) {
            liveView()->setFocus();
        }
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(parts_->toolBar.get(), 0, 0, 1, 2);
    grid->addWidget(&parts_->views, 1, 0);
    grid->addWidget(parts_->hintBar.get(), 2, 0);
    grid->addWidget(&parts_->panels, 1, 1, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    liveView()->setFocus();
}

LightEditor::~LightEditor() {
    parts_->state.close();
}

void LightEditor::showEvent(QShowEvent* /*event*/) {
    parts_->feed.resumeBake();
}

void LightEditor::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && parts_->state.authoring()) {
        parts_->feed.suspendBake(); // The author is framing another camera.
    }
}

void LightEditor::focusInEvent(QFocusEvent* /*event*/) {
    liveView()->setFocus();
}

std::optional<LightId> LightEditor::selection() const {
    return parts_->state.selection();
}

void LightEditor::select(std::optional<LightId> light) {
    parts_->state.select(light);
}

std::optional<Revision> LightEditor::shownRevision() const {
    return parts_->views.live.shownRevision();
}

Backend LightEditor::backend() const {
    return parts_->feed.backend();
}

std::string LightEditor::device() const {
    return parts_->feed.device();
}

QWidget* LightEditor::liveView() const {
    return &parts_->views.live;
}

std::optional<QPoint> LightEditor::handlePosition(LightId light, Handle handle) const {
    return parts_->views.live.handlePosition(light, handle);
}

std::optional<QPoint> LightEditor::positionOf(vec3 point) const {
    const std::optional<vec2> pixel = parts_->views.live.viewpoint().pixelOf(point);
    return pixel ? std::optional(toQPoint(*pixel).toPoint()) : std::nullopt;
}

EditorState& LightEditor::state() const {
    return parts_->state;
}

const EditorActions& LightEditor::commands() const {
    return parts_->actions;
}

std::optional<std::uint32_t> LightEditor::materialAt(QPoint position) const {
    const Viewpoint view = parts_->views.live.viewpoint();
    const auto surface = view.shows(toPixel(position)) ? view.pick(toPixel(position)) : std::nullopt;
    return surface ? std::optional(surface->material) : std::nullopt;
}

void LightEditor::addPanel(const QString& title, QWidget* panel) {
    parts_->panels.insertTab(std::min(parts_->panels.count(), 1), panel, title);
}

} // namespace matchlight
