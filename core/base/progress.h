#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <string_view>

namespace matchlight {

/// Thrown out of long work that was asked to stop.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The link between long work and whoever waits for it. Callbacks come from any thread, one at a time.
struct Progress {
    std::function<void(std::string_view activity, float shareDone)> onProgress;
    std::function<void(std::string_view message)> onWarning;
    std::stop_token stop;

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Also a point at which the work can be cancelled.
    void report(std::string_view activity, float shareDone) const {
        throwIfCancelled();
        if (onProgress) {
            onProgress(activity, shareDone);
        }
    }

    void warn(std::string_view message) const {
        if (onWarning) {
            onWarning(message);
        }
    }
};

} // namespace matchlight
