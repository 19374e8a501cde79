#pragma once

#include "core/rig/document.h"
#include "study/protocol/study.h"
#include "study/session/clock.h"
#include "study/session/session_recorder.h"

namespace matchlight {

enum class PauseCause : std::uint8_t { Experimenter, FocusLost, StorageFailed, RenderingFailed };
inline constexpr std::array<std::string_view, 4> pauseCauseNames{"experimenter", "focus_lost", "storage_failed",
                                                                 "rendering_failed"};

struct SessionServices {
    LogWriter& log;
    ImageSource images;
    Clock clock = readSystemClock;
    ScoringPace pace = ScoringPace::Yielding;
};

/// Leads one participant through a study, step by step, and logs all that happens. It knows no widgets: a window
/// and a simulated participant drive it alike, from one thread.
class Session {
public:
    /// Begins a session from `enrol`, or resumes an open one from the log at the step where it was cut off.
    /// The study and the log must outlive it.
    Session(const Study& study, SessionRecord record, const SessionServices& services);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const SessionRecord& record() const { return record_; }
    [[nodiscard]] const std::vector<PlannedStep>& plan() const { return plan_; }
    [[nodiscard]] bool isOver() const { return record_.status != SessionStatus::Open; }
    [[nodiscard]] SessionRecorder& recorder() { return recorder_; }

    // The current step, or the last once the session is over.
    [[nodiscard]] const StepRecord& step() const { return step_; }
    [[nodiscard]] const Step& source() const { return study_.protocol().steps[step_.planned.source]; }
    [[nodiscard]] const Trial* trial() const { return trial_; }                 ///< Null outside trials.
    [[nodiscard]] const Questionnaire* questionnaire() const;                   ///< Null outside questionnaires.
    [[nodiscard]] const Answers& answers() const { return answers_; }           ///< To that questionnaire.
    [[nodiscard]] std::shared_ptr<Document> document() { return document_; }    ///< Null unless lights are edited.
    [[nodiscard]] const Hint* hint() const;                                     ///< The first one not yet done.
    [[nodiscard]] std::optional<double> shownError() const;                     ///< RMSE, if the condition shows it.
    [[nodiscard]] Duration workingTime() const { return workingTimeAt(now()); } ///< Without pauses.
    [[nodiscard]] std::optional<Duration> remainingTime() const;                ///< Of a time limit or a break.

    // What the window reports. A trial's clock starts at its first frame.
    void frameShown(Revision revision);
    void selectionChanged(std::optional<LightId> light);
    void viewChanged(const std::string& setting, const std::string& value);
    void describeApparatus(const std::string& backend, const std::string& device, const std::string& screen);
    /// Call it several times a second. It ends a trial whose time is up, and notices a suspend or a failing disk.
    void tick();

    // What the participant does.
    /// Empty to take an answer back. A prediction has one item, "choice", whose answer is one of `optionOrder`.
    void answer(const std::string& item, const std::string& answer);
    [[nodiscard]] bool canProceed() const;
    void proceed(); ///< Gives consent, turns the page, or ends the trial as done. Does nothing unless it can.
    void decline(); ///< Refuses consent.

    // What the experimenter does. The clock runs while there is no cause to pause.
    void setPaused(PauseCause cause, bool paused, const std::string& detail = {});
    [[nodiscard]] const std::map<PauseCause, std::string>& pauses() const { return pauses_; }
    [[nodiscard]] bool canSkip() const { return !isOver() && step_.planned.kind != StepKind::Consent; }
    void skip();
    void addNote(const std::string& text);
    void stop(const std::string& reason);

private:
    [[nodiscard]] Duration now() const { return clock_().awake; }
    [[nodiscard]] Duration workingTimeAt(Duration time) const;
    [[nodiscard]] std::optional<Duration> timeLimit() const;

    void resume(LogReader& log, const StepRecord& last);
    void beginStep(int index);
    void enterStep(StepRecord step, const Rig& rig);
    void endStep(EndReason reason, std::optional<SessionStatus> ending = {});
    void updateStopwatch();
    void documentChanged(const DocumentEvent& change);
    void noticeAction(std::string_view action);

    LogEvent stamp(EventKind kind, std::string name = {}, std::string value = {});
    void log(const LogEvent& event, LogWriter::Write also = {});
    /// Stores the session's and the step's record with the event.
    void logWithState(const LogEvent& event);

    const Study& study_;
    SessionRecord record_;
    std::vector<PlannedStep> plan_;
    Clock clock_;
    SessionRecorder recorder_;

    Duration origin_{}; ///< The clock's reading when the session began.
    Duration asleep_{};
    std::int64_t sequence_ = 0;
    std::map<PauseCause, std::string> pauses_;

    StepRecord step_;
    const Trial* trial_ = nullptr;
    Answers answers_;
    Stopwatch stopwatch_;
    bool isShown_ = false;
    std::size_t hintsDone_ = 0;
    std::int64_t firstRevision_ = 0; ///< A resumed trial has a new document, whose revisions start again.
    std::shared_ptr<Document> document_;
    Document::Subscription subscription_;
};

} // namespace matchlight
