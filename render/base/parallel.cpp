#include "render/base/parallel.h"

#include <mutex>

namespace matchlight {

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
