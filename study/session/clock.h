#pragma once

#include <chrono>
#include <functional>

namespace matchlight {

struct ClockReading {
    std::chrono::microseconds awake{};  ///< Monotonic. It stands still while the machine is suspended.
    std::chrono::microseconds asleep{}; ///< How long the machine has been suspended in all.
};

using Clock = std::function<ClockReading()>;

[[nodiscard]] ClockReading readSystemClock();

/// Adds up the stretches for which it runs. It is told the time, so that one reading can serve a whole event.
class Stopwatch {
public:
    using Time = std::chrono::microseconds;

    explicit Stopwatch(Time elapsed = {}) : elapsed_(elapsed) {}

    void setRunning(bool running, Time now) {
        elapsed_ = elapsed(now);
        since_ = now;
        running_ = running;
    }
    [[nodiscard]] Time elapsed(Time now) const { return elapsed_ + (running_ ? now - since_ : Time{}); }

private:
    Time elapsed_;
    Time since_{};
    bool running_ = false;
};

} // namespace matchlight
