#pragma once

#include "core/base/progress.h"
#include "study/log/log_reader.h"

namespace matchlight {

/// Which sessions count. Real ones that have not been excluded always do.
struct Selection {
    bool pilot = false;
    bool simulated = false;
    bool excluded = false;
    std::optional<int> revision; ///< Only this revision of the protocol.
    double threshold = 0.5;      ///< The share of the starting RMSE at which a trial counts as having got there.
};

/// Means over the pairs of a final and a reference light that both have the parameter.
struct LightErrors {
    std::optional<double> position;   ///< Metres.
    std::optional<double> aim;        ///< Degrees.
    std::optional<double> brightness; ///< Stops, between lights of one type.
    std::optional<double> color;      ///< Degrees between the two colours as linear RGB vectors.
};

[[nodiscard]] LightErrors lightErrorsBetween(const Rig& rig, const Rig& reference);

/// Means over the props, of which there may be none.
struct PropErrors {
    std::optional<double> position; ///< Metres.
    std::optional<double> turn;     ///< Degrees.
};

[[nodiscard]] PropErrors propErrorsBetween(const Rig& rig, const Rig& reference);

struct TrialResult {
    StepRecord step;
    TrialRecord record;
    Task task;
    int number = 0; ///< Its place among the session's trials, from 1.
    std::vector<ScoreRecord> scores;
    std::optional<ImageMetrics> finalError;
    std::optional<double> timeToThreshold; ///< Seconds. Empty if it never got there.
    LightErrors lightErrors;
    PropErrors propErrors;
    int gestures = 0;
    int undos = 0;
    int methodSwitches = 0;
    Duration globalTime{}; ///< Working time with global illumination on.
    Duration pausedTime{};
    int comparisons = 0; ///< In blind rating.
    int wins = 0;

    /// A score's RMSE as a share of that at the start.
    [[nodiscard]] std::optional<double> relativeError(const ImageMetrics& metrics) const;
};

struct QuestionnaireResult {
    StepRecord step;
    Questionnaire questionnaire;
    Answers answers;
};

struct ParticipantResult {
    SessionRecord session;
    int revision = 0;
    bool isCounted = true; ///< If not, it is only listed, and has no trials or answers here.
    std::vector<TrialResult> trials;
    std::vector<QuestionnaireResult> questionnaires;
};

struct Results {
    Selection selection;
    std::map<int, Protocol> revisions; ///< Those that the counted sessions ran.
    std::vector<ParticipantResult> participants;
    std::vector<std::string> cautions; ///< Whatever a reader must know: simulated data, mixed revisions, clashes.
};

[[nodiscard]] std::vector<SessionRecord> selectedSessions(LogReader& log, const Selection& selection);
[[nodiscard]] Results gatherResults(LogReader& log, const Selection& selection, const Progress& progress = {});

/// Participant codes and slots that several sessions share, and different revisions of the protocol.
[[nodiscard]] std::vector<std::string> clashesAmong(LogReader& log, const std::vector<SessionRecord>& sessions);

} // namespace matchlight
