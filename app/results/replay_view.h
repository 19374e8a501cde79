#pragma once

#include "app/threads/worker.h"
#include "study/results/replay.h"
#include "study/scoring/scorer.h"

#include <QTimer>
#include <QWidget>

class QChartView;
class QLabel;
class QLineSeries;
class QSlider;
class QTreeWidget;

namespace matchlight {

class PictureButton;

/// Scrubs through one trial. Its image, lights, error curve and gestures all follow one time, and the slider, the
/// curve and the gestures each set it.
class ReplayView : public QWidget {
public:
    /// Without a view the scene has changed since, and all but the images are shown.
    ReplayView(TrialReplay replay, std::optional<SceneView> view, const ImageSource& images);

    void seek(Duration time);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeCurve();
    void listGestures();
    void listLights(const Rig& rig);
    void render();
    void score();

    TrialReplay replay_;
    std::optional<SceneView> view_;
    Duration time_{};
    std::optional<Rig> rendered_;
    bool isRendering_ = false;
    QTimer resting_;

    PictureButton* reference_;
    PictureButton* image_;
    QSlider* slider_;
    QLabel* clock_;
    QLabel* scores_;
    QTreeWidget* gestures_;
    QTreeWidget* lights_;
    QChartView* curve_ = nullptr;
    QLineSeries* cursor_ = nullptr;
    std::shared_ptr<Scorer> scorer_; ///< Used on the worker's thread only.
    Worker worker_;
};

} // namespace matchlight
