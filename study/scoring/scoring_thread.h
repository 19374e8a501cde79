#pragma once

#include "study/scoring/scorer.h"

#include <deque>

namespace matchlight {

enum class ScoringPace : std::uint8_t {
    Yielding, ///< One core, and only when nothing else wants it, so that no frame waits.
    Full,     ///< For when nobody is watching frames.
};

/// Runs jobs on a scorer away from the window's thread. Jobs that still wait at its end are dropped, since
/// scoreMissing can do them from the log.
class ScoringThread {
public:
    using Job = std::function<void(Scorer&, const std::stop_token&)>;

    ScoringThread(ImageSource images, ScoringPace pace);

    void post(Job job);
    void postFirst(Job job);
    /// While it is held, a yielding thread starts no job: even at idle priority, one slows the frames beside it.
    void setHeld(bool held);

    [[nodiscard]] std::size_t backlog() const; ///< The running job counts.
    void waitUntilIdle();                      ///< Ends a hold.
    /// Why the latest job that failed did.
    [[nodiscard]] std::optional<std::string> failure() const;

private:
    void run(Scorer& scorer, const std::stop_token& stop);

    ScoringPace pace_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    bool held_ = false;
    std::optional<std::string> failure_;
    std::jthread thread_;
};

} // namespace matchlight
