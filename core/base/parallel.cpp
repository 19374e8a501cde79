#include "core/base/parallel.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#ifdef MATCHLIGHT_ANNOTATE_LOOPS
#include <sanitizer/tsan_interface.h>
#endif

namespace matchlight {
namespace {

#ifdef MATCHLIGHT_ANNOTATE_LOOPS
/// The system's oneTBB is not instrumented, so the thread sanitizer must be told where a loop's turns begin and end. It
/// then reports races between turns, and none between a turn and the code around the loop.
class OrderedSpan {
public:
    OrderedSpan(void* after, void* before) : before_(before) { __tsan_acquire(after); }
    ~OrderedSpan() { __tsan_release(before_); }

private:
    void* before_;
};

void runLoop(std::size_t count, const std::function<void(std::size_t)>& work) {
    char fork = 0;
    char join = 0;
    const std::unique_ptr<void, void (*)(void*)> joinOnExit(&join, __tsan_acquire);
    __tsan_release(&fork);
    tbb::parallel_for(std::size_t(0), count, [&](std::size_t index) {
        const OrderedSpan span(&fork, &join);
        work(index);
    });
}
#else
void runLoop(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::parallel_for(std::size_t(0), count, work);
}
#endif

} // namespace

void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Isolation keeps a thread that waits here from taking up outer work, which may share its scratch space.
    tbb::this_task_arena::isolate([&] { runLoop(count, work); });
}

void forEachRun(std::size_t count, std::size_t run, const std::function<void(std::size_t, std::size_t)>& work) {
    forEachIndex((count + run - 1) / run, [&](std::size_t i) { work(i * run, std::min((i + 1) * run, count)); });
}

} // namespace matchlight
