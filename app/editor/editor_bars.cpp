#include "app/editor/editor_bars.h"

#include "app/panels/light_list.h"
#include "app/panels/light_panel.h"
#include "app/panels/number_field.h"
#include "app/state/words.h"
#include "app/theme/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace matchlight {
namespace {

/// Gives up its buttons' labels before it gives up any button.
class ButtonBar : public QToolBar {
public:
    explicit ButtonBar(const QString& name) {
        setAccessibleName(name);
        setIconSize({iconSide, iconSide});
    }

    QToolButton* addIcon(QAction* action) {
        addAction(action);
        auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(action->iconText());
        button->setObjectName(action->objectName() + QStringLiteral("Button"));
        return button;
    }

    void addLabelled(QAction* action) {
        labelled_.push_back(addIcon(action));
        showLabels(labelled_.size());
    }

    void addSpring() {
        auto* spring = new QWidget;
        spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(spring);
    }

    void fit() {
        for (std::size_t count = labelled_.size() + 1; count-- > 0;) {
            showLabels(count);
            if (sizeHint().width() <= width()) {
                break;
            }
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    static constexpr int iconSide = 20;

    void showLabels(std::size_t count) {
        for (std::size_t index = 0; index < labelled_.size(); ++index) {
            labelled_[index]->setToolButtonStyle(index < count ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            labelled_[index]->setIconSize({index < count ? iconSide + 4 : iconSide, iconSide});
        }
    }

    std::vector<QToolButton*> labelled_;
};

void addBakeProgress(QHBoxLayout& row, FrameFeed& feed) {
    QLabel* activity = makeLabel({}, "muted");
    auto* progress = new QProgressBar;
    progress->setObjectName("bakeProgress");
    progress->setAccessibleName(QObject::tr("Preparing the light"));
    progress->setToolTip(QObject::tr("You can work meanwhile. Bounced light is rough until this is done."));
    progress->setTextVisible(false);
    progress->setFixedSize(110, 6);
    row.addWidget(activity);
    row.addWidget(progress);
    feed.onBaking = [activity, progress](const QString& text, float shareDone) {
        activity->setText(text);
        progress->setValue(int(100.0f * shareDone));
        progress->setVisible(!text.isEmpty());
    };
}

void addExposure(QHBoxLayout& row, EditorState& state) {
    auto* exposure =
        new NumberField({"exposure",
                         QObject::tr("Exposure"),
                         QObject::tr("Brightens or darkens the display, and leaves the lights as they are"),
                         QObject::tr(" stops"),
                         {-20.0, 20.0},
                         1,
                         0.5});
    exposure->setSliderRange({-4.0, 4.0});
    exposure->setFixedWidth(190);
    exposure->display(state.view().exposure);
    exposure->onChanged = [&state](double stops) { state.set(&ViewSettings::exposure, float(stops)); };
    row.addSpacing(12);
    row.addWidget(makeLabel(exposure->accessibleName(), "muted"));
    row.addWidget(exposure);
}

} // namespace

QWidget* makeToolBar(const EditorActions& actions) {
    auto* bar = new ButtonBar(QObject::tr("Tools"));
    bar->setProperty("role", "top");
    bar->addIcon(actions.undo);
    bar->addIcon(actions.redo);
    bar->addSeparator();
    for (QAction* tool : actions.tools) {
        bar->addLabelled(tool);
    }
    bar->addSpring();
    for (QAction* comparison : actions.comparisons) {
        bar->addIcon(comparison);
    }
    QAction* divider = bar->addSeparator();
    const QAction* first = actions.comparisons.front();
    divider->setVisible(first->isVisible());
    QObject::connect(first, &QAction::visibleChanged, divider, [=] {
        divider->setVisible(first->isVisible());
        QTimer::singleShot(0, bar, [bar] { bar->fit(); });
    });
    bar->addLabelled(actions.bounce);
    bar->addLabelled(actions.workspace);
    bar->addLabelled(actions.inspect);
    bar->addLabelled(actions.handles);
    return bar;
}

QWidget* makeHintBar(EditorState& state, FrameFeed& feed) {
    auto* bar = new QWidget;
    bar->setMinimumHeight(34);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 3, 12, 3);
    QLabel* hint = makeLabel({}, "muted");
    QLabel* explanation = makeLabel({}, "notice");
    hint->setObjectName("hint");
    explanation->setObjectName("explanation");
    for (QLabel* label : {hint, explanation}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(label, 1);
    }
    const auto refresh = [&state, hint, explanation](EditorState::Change) {
        const QString forTool = state.restrictions().tools.empty() ? QString() : helpFor(state.view().tool);
        hint->setText(state.selectedProp() && state.view().tool == Tool::Move
                          ? QObject::tr("Drag the prop to move it, its ring to turn it, or its arrow to raise it.")
                          : forTool);
        hint->setVisible(state.explanation().isEmpty());
        explanation->setText(state.explanation());
        explanation->setVisible(!state.explanation().isEmpty());
    };
    state.observe(refresh);
    refresh(EditorState::Change::Hint);
    if (state.authoring()) {
        addBakeProgress(*row, feed);
        addExposure(*row, state);
    }
    return bar;
}

QWidget* makeLightsPage(EditorState& state, const EditorActions& actions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);

    auto* buttons = new ButtonBar(QObject::tr("Lights"));
    buttons->addLabelled(actions.addLight);
    buttons->addSpring();
    buttons->addIcon(actions.duplicate);
    buttons->addIcon(actions.remove);
    column->addWidget(buttons);

    auto* list = new LightList(state);
    list->setFixedHeight(146);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions({actions.rename, actions.duplicate, actions.solo, actions.mute, actions.remove});
    QObject::connect(actions.rename, &QAction::triggered, list, [list] { list->renameSelected(); });
    auto* inset = new QHBoxLayout;
    inset->setContentsMargins(12, 0, 12, 4);
    inset->addWidget(list);
    column->addLayout(inset);
    column->addWidget(scrollable(new LightPanel(state)), 1);
    return page;
}

} // namespace matchlight
