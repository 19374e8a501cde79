#pragma once

#include "study/scoring/scoring_thread.h"

namespace matchlight {

/// Carries one session's records to the log, and its trials' rigs to the scorer.
class SessionRecorder {
public:
    SessionRecorder(std::filesystem::path study, std::string session, LogWriter& log, ImageSource images,
                    ScoringPace pace);

    /// The event and whatever else `also` writes are stored together or not at all.
    void record(LogEvent event, LogWriter::Write also = {});
    void recordWorkingTime(int step, Duration workingTime);

    /// Call it with each event of a trial in which lights are edited, once the event is recorded.
    void follow(const LogEvent& event, const Trial& trial, const Rig& rig);
    /// Queues the scoring of whatever `follow` had to let pass, or an earlier run left undone.
    void catchUp(const SessionRecord& session);

    /// The latest RMSE in this step, if its trial shows the error.
    [[nodiscard]] std::optional<double> liveError(int step) const;

    [[nodiscard]] std::optional<std::string> storageFailure() const { return log_.failure(); }
    /// Whether everything is scored and on the disk.
    [[nodiscard]] bool isSettled() const { return scoring_.backlog() == 0 && log_.isIdle(); }
    /// Waits for that, and throws an Error if it cannot be.
    void settle();

private:
    /// Scores the rig for liveError alone.
    void measure(const LogEvent& event, const Trial& trial, const Rig& rig);
    void noteLiveError(const LogEvent& event, double rmse);

    std::filesystem::path study_;
    std::string session_;
    LogWriter& log_;
    RestDetector rests_;

    mutable std::mutex mutex_;
    std::optional<ScoreRecord> liveScore_;
    std::optional<Moment> urgent_;
    ScoringThread scoring_;
};

} // namespace matchlight
