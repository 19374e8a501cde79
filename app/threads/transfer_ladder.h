#pragma once

#include "app/threads/worker.h"
#include "render/bake/cache.h"

namespace matchlight {

/// Bakes a scene's transfer in the background, by way of rougher ones if asked to.
class TransferLadder {
public:
    struct Rung {
        std::shared_ptr<const Stage> stage;
        std::shared_ptr<const Transfer> transfer;
        bool last = false;
    };
    struct Listener {
        std::function<void(Quality, float shareDone)> onProgress;
        std::function<void(const Rung&)> onRung;
        Worker::OnFailure onFailure;
    };

    explicit TransferLadder(Listener listener);

    /// Abandons any earlier climb. The qualities below `last` are skipped where a better one is in the cache.
    void climb(std::shared_ptr<const Stage> stage, ImageSize size, Quality first, Quality last);
    void abandon();
    /// While it is held, the bake leaves every core to the frames of a drag.
    void hold(bool held);
    [[nodiscard]] bool climbing() const { return climbing_; }

private:
    class Gate;

    Listener listener_;
    std::shared_ptr<Gate> gate_;
    bool climbing_ = false;
    Worker worker_;
};

} // namespace matchlight
