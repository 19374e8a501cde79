#include "render/parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <mutex>

namespace matchlight {

void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Isolation keeps a thread that waits here from taking up outer work, which may share its scratch space.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t(0), count, work); });
}

void forEachRun(std::size_t count, std::size_t run, const std::function<void(std::size_t, std::size_t)>& work) {
    forEachIndex((count + run - 1) / run, [&](std::size_t i) { work(i * run, std::min((i + 1) * run, count)); });
}

void Phase::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    progress.report(activity, from);
    std::mutex reporting;
    std::size_t done = 0;
    forEachIndex(count, [&](std::size_t index) {
        progress.throwIfCancelled();
        work(index);
        const std::scoped_lock lock(reporting);
        progress.report(activity, from + (to - from) * float(++done) / float(count));
    });
}

} // namespace matchlight
