#include "app/results/replay_view.h"

#include "app/bridge/pictures.h"
#include "app/results/chart.h"
#include "app/results/tree_table.h"
#include "app/session/picture_button.h"
#include "app/session/words.h"
#include "app/theme/colors.h"
#include "app/theme/widgets.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"

#include <QBoxLayout>
#include <QChartView>
#include <QLabel>
#include <QLineSeries>
#include <QSlider>

namespace matchlight {
namespace {

using std::chrono::milliseconds;

QString secondsText(Duration time) {
    return QStringLiteral("%1 s").arg(secondsIn(time), 0, 'f', 1);
}

} // namespace

ReplayView::ReplayView(TrialReplay replay, std::optional<SceneView> view, const ImageSource& images)
    : replay_(std::move(replay)), view_(std::move(view)),
      reference_(new PictureButton("Reference", PictureButton::Use::Look)),
      image_(new PictureButton("The participant's lighting", PictureButton::Use::Look)),
      slider_(new QSlider(Qt::Horizontal)), clock_(makeLabel({})), scores_(makeLabel({}, "muted")),
      gestures_(makeTreeTable("Gestures", {"Time", "Gesture", "Light or prop", "RMSE removed"})),
      lights_(makeTreeTable("Lights", {"Light", "Kind", "Intensity", "Position"})),
      scorer_(std::make_shared<Scorer>(images)),
      worker_([this](const std::string& cause) { scores_->setText(qt(cause)); }) {
    image_->setObjectName("replayImage");
    scores_->setObjectName("replayScores");
    scores_->setText(view_ ? "Rendering…" : "The scene has changed since this trial, so it cannot be rendered again.");
    clock_->setMinimumWidth(60);
    slider_->setObjectName("replayTime");
    slider_->setAccessibleName("Working time");
    slider_->setRange(0, int(std::chrono::ceil<milliseconds>(replay_.step().workingTime).count()));
    slider_->setSingleStep(100);
    slider_->setPageStep(5000);
    connect(slider_, &QSlider::valueChanged, this, [this](int value) { seek(milliseconds(value)); });
    resting_.setSingleShot(true);
    resting_.setInterval(150);
    connect(&resting_, &QTimer::timeout, this, [this] { score(); });
    listGestures();

    auto* pictures = new QHBoxLayout;
    pictures->addWidget(reference_);
    pictures->addWidget(image_);
    auto* timeline = new QHBoxLayout;
    timeline->addWidget(slider_, 1);
    timeline->addWidget(clock_);
    auto* lists = new QHBoxLayout;
    lists->addWidget(gestures_);
    lists->addWidget(lights_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(pictures, 5);
    layout->addWidget(scores_);
    layout->addLayout(timeline);
    layout->addWidget(makeCurve(), 2);
    layout->addLayout(lists, 2);
    reference_->setVisible(replay_.trial().reference.has_value());
    curve_->setVisible(!replay_.scores().empty());
    seek(replay_.step().workingTime);
}

QWidget* ReplayView::makeCurve() {
    FigureMark steps{.hue = 0};
    for (const ScoreRecord& score : replay_.scores()) {
        if (!steps.points.empty()) {
            steps.points.push_back({secondsIn(score.workingTime), steps.points.back().y});
        }
        steps.points.push_back({secondsIn(score.workingTime), score.metrics.rmse});
    }
    QChart* const chart = makeChart({.yTitle = "RMSE", .marks = {steps, FigureMark{}}}, ChartGround::Window).release();
    cursor_ = static_cast<QLineSeries*>(chart->series().back());
    cursor_->setPen(QPen(colors::text));
    curve_ = new QChartView(chart);
    curve_->setObjectName("errorCurve");
    curve_->setFrameShape(QFrame::NoFrame);
    curve_->setRenderHint(QPainter::Antialiasing);
    curve_->setFixedHeight(150);
    curve_->viewport()->installEventFilter(this);
    return curve_;
}

bool ReplayView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove) {
        return false;
    }
    if (const auto* const mouse = static_cast<QMouseEvent*>(event); mouse->buttons().testFlag(Qt::LeftButton)) {
        slider_->setValue(qRound(1000.0 * curve_->chart()->mapToValue(mouse->position()).x()));
    }
    return true;
}

void ReplayView::listGestures() {
    for (const ReplayedGesture& gesture : replay_.gestures()) {
        const QString removed = gesture.errorRemoved ? qt(fmt::format("{:+.4f}", *gesture.errorRemoved)) : "";
        auto* row = new QTreeWidgetItem(gestures_,
                                        {secondsText(gesture.began), qt(gesture.name), qt(gesture.subject), removed});
        row->setForeground(3, gesture.errorRemoved > 0.0 ? colors::accent : colors::mutedText);
    }
    connect(gestures_, &QTreeWidget::currentItemChanged, this, [this] {
        if (const int row = gestures_->currentIndex().row(); row >= 0) {
            seek(replay_.gestures()[row].ended);
        }
    });
}

void ReplayView::listLights(const Rig& rig) {
    const auto placeText = [](vec3 at) { return qt(fmt::format("{:.2f}, {:.2f}, {:.2f}", at.x, at.y, at.z)); };
    lights_->clear();
    for (const Light& light : rig.lights) {
        auto* row = new QTreeWidgetItem(
            lights_, {qt(light.name),
                      qt(fmt::format("{} {}", nameIn(lightTypeNames, light.type), nameIn(lightRoleNames, light.role))),
                      light.muted ? "off" : QString::number(light.intensity, 'g', 3),
                      typeHas(light.type, Parameter::Position) ? placeText(light.position) : ""});
        row->setData(0, Qt::DecorationRole, hueOf(light.color));
    }
    for (const auto& [name, pose] : rig.poses) {
        new QTreeWidgetItem(lights_,
                            {qt(name), qt(fmt::format("prop at {:.0f}°", pose.turn)), "", placeText(pose.position)});
    }
}

void ReplayView::seek(Duration time) {
    time_ = time;
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietGestures(gestures_);
    slider_->setValue(int(std::chrono::ceil<milliseconds>(time).count()));
    clock_->setText(secondsText(time));
    cursor_->replace({{secondsIn(time), -1.0}, {secondsIn(time), 2.0}});
    const std::vector<ReplayedGesture>& all = replay_.gestures();
    if (const int row = gestures_->currentIndex().row(); row < 0 || all[row].ended != time) {
        const auto begun = std::ranges::upper_bound(all, time, {}, &ReplayedGesture::began) - all.begin();
        gestures_->setCurrentItem(gestures_->topLevelItem(int(begun) - 1));
    }
    listLights(replay_.rigAt(time));
    render();
}

// One job at a time, and then straight to the newest rig, so that a fast scrub still shows frames on the way.
// Scores take longer than a frame, so they wait until the scrub rests.
void ReplayView::render() {
    const Rig rig = replay_.rigAt(time_);
    if (!view_ || isRendering_ || rig == rendered_) {
        return;
    }
    isRendering_ = true;
    resting_.stop();
    worker_.enqueue([this, rig, view = *view_, scorer = scorer_,
                     reference = rendered_ ? std::nullopt : replay_.trial().reference](const Worker::Link& link) {
        if (reference) {
            link.post(
                [this, picture = toQImage(scorer->imageOf(view, *reference))] { reference_->setPicture(picture); });
        }
        link.post([this, picture = toQImage(scorer->imageOf(view, rig))] {
            image_->setPicture(picture);
            scores_->setText(replay_.trial().reference ? "Scoring…" : "");
            isRendering_ = false;
            resting_.start();
            render();
        });
    });
    rendered_ = rig;
}

void ReplayView::score() {
    const std::optional<Rig>& reference = replay_.trial().reference;
    if (!view_ || !rendered_ || !reference) {
        return;
    }
    worker_.enqueue(
        [this, rig = *rendered_, reference = *reference, view = *view_, scorer = scorer_](const Worker::Link& link) {
            link.post([this, scores = describeMetrics(scorer->measure(view, rig, reference))] {
                scores_->setText(qt(scores));
            });
        });
}

} // namespace matchlight
