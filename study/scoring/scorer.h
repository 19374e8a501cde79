#pragma once

#include "core/base/progress.h"
#include "study/log/log_reader.h"
#include "study/log/log_writer.h"
#include "study/protocol/trial.h"

namespace matchlight {

/// All five, on one line.
[[nodiscard]] std::string describeMetrics(const ImageMetrics& metrics);

/// Picks a trial's events after which its rig is scored: the first, the last, and each at which a changed rig comes
/// to rest. Show it every event in order.
class RestDetector {
public:
    [[nodiscard]] bool isMoment(const LogEvent& event);

private:
    bool changed_ = false;
};

/// A trial's rig as it stood after one event.
struct Moment {
    std::string session;
    LogEvent event;
    SceneView view;
    Rig rig;
    std::optional<Rig> reference; ///< Without one, the only thing to store is the final image.
};

/// Renders and scores moments. It keeps the last scene and images, so take a trial's moments together.
/// Use and destroy it on one thread.
class Scorer {
public:
    explicit Scorer(ImageSource images) : images_(std::move(images)) {}

    [[nodiscard]] const DisplayImage& imageOf(const SceneView& view, const Rig& rig);
    [[nodiscard]] ImageMetrics measure(const SceneView& view, const Rig& rig, const Rig& reference);
    /// Posts the score to the log, and at a trial's end its images too.
    std::optional<ImageMetrics> record(const Moment& moment, LogWriter& log);

    [[nodiscard]] const std::string& rendererVersion() const { return images_.version; }

private:
    struct Rendered {
        std::optional<Rig> rig;
        DisplayImage image;
    };
    const DisplayImage& refresh(Rendered& rendered, const SceneView& view, const Rig& rig);

    ImageSource images_;
    SceneView view_;
    RenderRig render_;
    Rendered live_;
    Rendered reference_;
    std::optional<ImageMetrics> metrics_; ///< Of those two.
};

/// Finds the scenes of logged trials in the study folder.
class SceneFinder {
public:
    explicit SceneFinder(std::filesystem::path study) : study_(std::move(study)) {}

    /// Empty if the scene has been changed or removed since, so that the trial can no longer be rendered.
    [[nodiscard]] std::optional<SceneView> viewOf(const Protocol& protocol, const StepRecord& step);

private:
    std::filesystem::path study_;
    std::map<std::string, std::string> digests_;
};

/// Scores whatever the sessions lack, as one that was cut off does. `log` is called only if there is work.
void scoreMissing(const std::filesystem::path& study, const std::vector<SessionRecord>& sessions, Scorer& scorer,
                  const std::function<LogWriter&()>& log, const Progress& progress = {});

} // namespace matchlight
