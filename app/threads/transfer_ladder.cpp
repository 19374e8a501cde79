#include "app/threads/transfer_ladder.h"

#include <utility>

namespace matchlight {

TransferLadder::TransferLadder(Listener listener) : listener_(std::move(listener)), worker_(listener_.onFailure) {}

void TransferLadder::climb(std::shared_ptr<const Stage> stage, ImageSize size, Quality first, Quality last) {
    climbing_ = true;
    worker_.replace([this, stage = std::move(stage), size, first, last](const Worker::Link& link) {
        const auto deliver = [&](std::shared_ptr<const Transfer> transfer, Quality quality) {
            link.post([this, rung = Rung{stage, std::move(transfer), quality == last}] {
                climbing_ = !rung.last;
                listener_.onRung(rung);
            });
        };
        int next = int(first);
        for (int better = int(last); better > next; --better) {
            if (auto cached = findCachedTransfer(*stage, size, Quality(better))) {
                deliver(std::move(cached), Quality(better));
                next = better + 1;
            }
        }
        for (; next <= int(last); ++next) {
            const auto quality = Quality(next);
            int reported = -1;
            const auto report = [&](std::string_view /*activity*/, float share) {
                if (const int percent = int(100.0f * share); std::exchange(reported, percent) != percent) {
                    link.post([this, quality, share] { listener_.onProgress(quality, share); });
                }
            };
            deliver(obtainTransfer(*stage, size, quality, {.onProgress = report, .stop = link.stop}), quality);
        }
    });
}

void TransferLadder::abandon() {
    climbing_ = false;
    worker_.cancel();
}

} // namespace matchlight
