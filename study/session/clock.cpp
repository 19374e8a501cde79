#include "study/session/clock.h"

#include <ctime>

namespace matchlight {

ClockReading readSystemClock() {
    const auto read = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_nsec / 1000);
    };
    const auto awake = read(CLOCK_MONOTONIC);
    return {awake, read(CLOCK_BOOTTIME) - awake};
}

} // namespace matchlight
