#include "app/threads/transfer_ladder.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace matchlight {

class TransferLadder::Gate {
public:
    void setClosed(bool closed) {
        const std::scoped_lock lock(mutex_);
        closed_ = closed;
        changed_.notify_all();
    }

    void pass(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [this] { return !closed_; });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    bool closed_ = false;
};

TransferLadder::TransferLadder(Listener listener)
    : listener_(std::move(listener)), gate_(std::make_shared<Gate>()), worker_(listener_.onFailure) {}

void TransferLadder::climb(std::shared_ptr<const Stage> stage, ImageSize size, Quality first, Quality last) {
    climbing_ = true;
    worker_.replace([this, gate = gate_, stage = std::move(stage), size, first, last](const Worker::Link& link) {
        // The bake's threads may be waiting at the gate, so frames need a set of their own.
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                          2 * std::size_t(tbb::info::default_concurrency()));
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
                gate->pass(link.stop);
                if (const int percent = int(100.0f * share); std::exchange(reported, percent) != percent) {
                    link.post([this, quality, share] { listener_.onProgress(quality, share); });
                }
            };
            deliver(obtainTransfer(*stage, size, quality, {.onProgress = report, .stop = link.stop}), quality);
        }
    });
}

void TransferLadder::hold(bool held) {
    gate_->setClosed(held);
}

void TransferLadder::abandon() {
    climbing_ = false;
    worker_.cancel();
}

} // namespace matchlight
