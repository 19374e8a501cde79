#pragma once

#include <utility>

namespace matchlight {

/// Paces a worker so that it never falls behind: one request is in hand, and only the newest waits.
template <typename Request>
class RequestSlot {
public:
    /// A request that equals the one before is ignored.
    void offer(Request request) {
        if (request != newest_) {
            newest_ = std::move(request);
            waiting_ = true;
        }
    }

    /// The request to start now, or null. Call `finish` when it is done.
    [[nodiscard]] const Request* begin() {
        if (inHand_ || !waiting_) {
            return nullptr;
        }
        inHand_ = true;
        waiting_ = false;
        return &newest_;
    }

    void finish() { inHand_ = false; }
    /// The newest request is to be started again.
    void repeat() { waiting_ = true; }
    [[nodiscard]] bool idle() const { return !inHand_ && !waiting_; }

private:
    Request newest_{};
    bool waiting_ = false;
    bool inHand_ = false;
};

} // namespace matchlight
