#pragma once

#include "core/image/metrics.h"
#include "core/rig/rig.h"
#include "study/protocol/plan.h"

#include <array>
#include <chrono>

// The rows of a log. Stored logs rely on the spellings here: add, but never rename.
namespace matchlight {

using Duration = std::chrono::microseconds;

[[nodiscard]] inline double secondsIn(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// In UTC to the millisecond, as in 2030-01-31T09:15:00.250Z, so that text order is time order.
[[nodiscard]] std::string timestampNow();

enum class SessionKind : std::uint8_t { Real, Pilot, Simulated };
inline constexpr std::array<std::string_view, 3> sessionKindNames{"real", "pilot", "simulated"};

/// An open session is running, or was cut off and can be resumed.
enum class SessionStatus : std::uint8_t { Open, Completed, Stopped, Declined };
inline constexpr std::array<std::string_view, 4> sessionStatusNames{"open", "completed", "stopped", "declined"};

/// What showed the participant their images.
struct Apparatus {
    std::string build;
    std::string backend;
    std::string device;
    std::string screen;

    bool operator==(const Apparatus&) const = default;
};

struct SessionRecord {
    std::string uuid;
    std::string participant;
    SessionKind kind = SessionKind::Real;
    std::string machine;
    int slot = 0;
    std::int64_t seed = 0;
    Language language = Language::English;
    std::string protocol; ///< Its fingerprint.
    Apparatus apparatus;
    SessionStatus status = SessionStatus::Open;
    std::string startedAt;
    std::optional<std::string> endedAt;
    std::optional<std::string> exclusion; ///< Why it is left out of results. Changed only by excludeSession.

    bool operator==(const SessionRecord&) const = default;
};

enum class EndReason : std::uint8_t { Done, Timeout, Skipped, Stopped };
inline constexpr std::array<std::string_view, 4> endReasonNames{"done", "timeout", "skipped", "stopped"};

struct TrialRecord {
    std::string sceneDigest;
    Rig start;
    std::optional<Rig> reference;
    std::optional<Rig> final;
    std::vector<int> optionOrder; ///< Prediction. The options as shown; 1 is the right one, 2 the first distractor.
    std::optional<int> choice;    ///< Prediction. One of those numbers.

    /// Whether the participant edited lights towards a known image.
    [[nodiscard]] bool isScored() const { return reference && optionOrder.empty(); }
    bool operator==(const TrialRecord&) const = default;
};

struct StepRecord {
    int index = 0; ///< Its place in the session, from 0.
    PlannedStep planned;
    Duration workingTime{};
    std::optional<EndReason> end;
    int interruptions = 0;
    std::optional<TrialRecord> trial;

    bool operator==(const StepRecord&) const = default;
};

enum class EventKind : std::uint8_t {
    StepBegan,
    StepEnded,
    GestureBegan,
    Edited,
    GestureEnded,
    GestureCancelled,
    Undone,
    Redone,
    Selected,
    ViewChanged,
    FrameShown,
    Answered,
    HintDone,
    Paused,
    Resumed,
    Suspended,
    Interrupted,
    Note,
    Stopped,
};
inline constexpr std::array<std::string_view, 19> eventKindNames{
    "step_began", "step_ended", "gesture_began", "edited",      "gesture_ended", "gesture_cancelled", "undone",
    "redone",     "selected",   "view_changed",  "frame_shown", "answered",      "hint_done",         "paused",
    "resumed",    "suspended",  "interrupted",   "note",        "stopped"};

/// A light as an edit left it. Its state before is that of the edit before.
struct LightChange {
    LightId id{};
    std::size_t index = 0;
    std::optional<Light> light; ///< Empty if it was deleted.

    bool operator==(const LightChange&) const = default;
};

/// A prop as an edit left it.
struct PropChange {
    std::string name;
    std::optional<Pose> pose; ///< Empty if it went back to where its scene puts it.

    bool operator==(const PropChange&) const = default;
};

struct LogEvent {
    std::int64_t sequence = 0; ///< Counts through the session.
    int step = 0;
    Duration time{};        ///< Since the session began.
    Duration workingTime{}; ///< In this step.
    EventKind kind{};
    std::string name; ///< The gesture, setting, item or cause.
    std::string value;
    std::optional<std::int64_t> revision; ///< Counts through the trial.
    std::optional<LightChange> light;
    std::optional<LightingMethod> method;
    std::optional<PropChange> prop;

    [[nodiscard]] bool changesRig() const { return light || method || prop; }
    bool operator==(const LogEvent&) const = default;
};

/// Applying each of a trial's events in turn to its start gives its final rig.
void applyEvent(Rig& rig, const LogEvent& event);

/// The error of the rig as it stood after one event.
struct ScoreRecord {
    std::int64_t sequence = 0;
    int step = 0;
    Duration workingTime{};
    std::string renderer;
    ImageMetrics metrics;
};

enum class ImageRole : std::uint8_t { Reference, Final };
inline constexpr std::array<std::string_view, 2> imageRoleNames{"reference", "final"};

} // namespace matchlight
