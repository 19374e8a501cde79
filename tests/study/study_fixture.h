#pragma once

#include "study/session/enrolment.h"
#include "study/session/session.h"
#include "tests/support/temp_folder.h"

#include <gtest/gtest.h>

namespace matchlight {

/// Paints each light as a blob at its x and y. Global illumination adds an even glow.
[[nodiscard]] ImageSource blobImages();

[[nodiscard]] Light omniAt(std::uint32_t id, float x, float y, float intensity = 0.6f);

/// A study folder with a one-triangle scene. Its protocol starts as one block of the matching tasks "a" and "b"
/// under the conditions "global" and "direct".
class StudyTest : public testing::Test {
public:
    StudyTest();

    /// A session of the protocol as it stands, on a clock that only `pass` moves.
    Session& begin(const std::string& participant = "P1", SessionKind kind = SessionKind::Real);
    /// Ends the program, as far as the session can tell, and resumes from the log.
    Session& restart();
    void close();
    void pass(double seconds);
    /// Moves the first light in one gesture of three edits, a second apart.
    void drag(vec3 to);
    /// Runs a session to its end, with one drag in each trial.
    std::string playThrough(const std::string& participant, SessionKind kind = SessionKind::Real);

    [[nodiscard]] std::vector<LogEvent> eventsOf(int step);
    [[nodiscard]] LogReader readLog();
    void save() const;

    TempFolder folder;
    std::filesystem::path path = folder / "study";
    Protocol protocol;
    ClockReading time{std::chrono::hours(5)};
    std::optional<Study> study;
    std::optional<LogWriter> log;
    std::optional<Session> session;
};

} // namespace matchlight
