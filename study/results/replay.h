#pragma once

#include "study/log/log_reader.h"

namespace matchlight {

/// A gesture, an undo or a redo that changed the rig.
struct ReplayedGesture {
    std::string name;
    std::string subject; ///< The name of the light or prop.
    Duration began{};
    Duration ended{};
    std::optional<double> errorRemoved; ///< The fall in RMSE. Negative if it made the image worse.
};

/// A logged trial, ready to be scrubbed through by working time.
class TrialReplay {
public:
    /// Throws an Error unless the step is a trial in which lights were edited.
    TrialReplay(LogReader& log, const std::string& session, int step);

    [[nodiscard]] const StepRecord& step() const { return step_; }
    [[nodiscard]] const TrialRecord& trial() const { return trial_; }
    [[nodiscard]] const std::vector<ScoreRecord>& scores() const { return scores_; }
    [[nodiscard]] const std::vector<ReplayedGesture>& gestures() const { return gestures_; }

    /// With every edit up to and including this time.
    [[nodiscard]] Rig rigAt(Duration time) const;

private:
    static constexpr std::size_t editsPerKeyframe = 256;

    StepRecord step_;
    TrialRecord trial_;
    std::vector<ScoreRecord> scores_;
    std::vector<ReplayedGesture> gestures_;
    std::vector<LogEvent> edits_;
    std::vector<Rig> keyframes_; ///< The rig before every editsPerKeyframe-th edit.
};

} // namespace matchlight
