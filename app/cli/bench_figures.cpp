#include "app/cli/bench_figures.h"

#include <sys/resource.h>

#include <chrono>

namespace matchlight {

double secondsTaken(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

float peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return float(usage.ru_maxrss) / 1024.0f;
}

} // namespace matchlight
