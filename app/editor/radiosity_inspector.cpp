#include "app/editor/radiosity_inspector.h"

#include "app/editor/workspace_lighting.h"
#include "app/panels/decay_plot.h"
#include "app/panels/form.h"
#include "app/theme/widgets.h"
#include "render/radiosity_model.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace matchlight {
namespace {

class RadiosityInspector : public Form {
public:
    RadiosityInspector(EditorState& state, WorkspaceLighting& lighting) : state_(state), lighting_(lighting) {
        addHeading(QObject::tr("The workspace's light"));
        status_->setObjectName("radiosity.status");
        status_->setWordWrap(true);
        addWide(status_);
        running_->setObjectName("radiosity.running");
        connect(running_, &QCheckBox::clicked, this, [this](bool on) { lighting_.setRunning(on); });
        addWide(running_);
        addButtons();

        addHeading(QObject::tr("Show"));
        addSwitch("radiosity.shotPoints", QObject::tr("Shot points"), &ViewSettings::shotPoints);
        addSwitch("radiosity.shooter", QObject::tr("Strongest shooter"), &ViewSettings::shooter);
        addSwitch("radiosity.wireframe", QObject::tr("Wireframe of the elements"), &ViewSettings::wireframe);

        addHeading(QObject::tr("Unshot energy"));
        plot_->setAccessibleName(QObject::tr("Unshot energy"));
        addWide(plot_);
        ledger_->setWordWrap(true);
        addWide(ledger_);
        lighting.onChanged = [this] { refresh(); };
        refresh();
    }

private:
    void addButtons() {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        const auto add = [&](const char* id, const QString& text, const auto& run) {
            auto* button = new QPushButton(text);
            button->setObjectName(id);
            connect(button, &QPushButton::clicked, this, run);
            layout->addWidget(button);
        };
        add("radiosity.restart", QObject::tr("Restart"), [this] { lighting_.restart(); });
        add("radiosity.step", QObject::tr("1 step"), [this] { lighting_.advance(1); });
        add("radiosity.hundredSteps", QObject::tr("100 steps"), [this] { lighting_.advance(100); });
        addWide(row);
    }

    void addSwitch(const char* id, const QString& text, bool ViewSettings::*setting) {
        auto* box = new QCheckBox(text);
        box->setObjectName(id);
        connect(box, &QCheckBox::toggled, this, [this, setting](bool on) { state_.set(setting, on); });
        addWide(box);
    }

    void refresh() {
        running_->setChecked(lighting_.running());
        const RadiositySnapshot* now = lighting_.snapshot();
        if (!lighting_.failure().isEmpty()) {
            status_->setText(QObject::tr("Stopped: %1").arg(lighting_.failure()));
        } else if (now != nullptr) {
            const QString course = now->settled ? QObject::tr("Settled at step %1, with %L2 elements")
                                   : now->last  ? QObject::tr("Paused at step %1, with %L2 elements")
                                                : QObject::tr("At step %1, with %L2 elements");
            status_->setText(course.arg(now->unshot.size() - 1).arg(now->model->elements->all.size()));
            plot_->setShares(now->unshot);
            showLedger(now->ledger);
        }
    }

    void showLedger(const EnergyLedger& ledger) {
        const auto percent = [&](double flux) { return locale().toString(100.0 * flux / ledger.putIn, 'f', 2); };
        ledger_->setText(ledger.putIn > 0.0
                             ? QObject::tr("Of the light put in, %1% is absorbed, %2% has escaped and %3% is unshot.")
                                   .arg(percent(ledger.absorbed), percent(ledger.escaped), percent(ledger.unshot))
                             : QObject::tr("No light falls on the scene."));
    }

    EditorState& state_;
    WorkspaceLighting& lighting_;
    QLabel* status_ = makeLabel(QObject::tr("It is solved while the workspace is open."), "muted");
    QCheckBox* running_ = new QCheckBox(QObject::tr("Refine in the background"));
    DecayPlot* plot_ = new DecayPlot;
    QLabel* ledger_ = makeLabel({}, "muted");
};

} // namespace

QWidget* makeRadiosityInspector(EditorState& state, WorkspaceLighting& lighting) {
    return scrollable(new RadiosityInspector(state, lighting));
}

} // namespace matchlight
