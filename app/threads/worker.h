#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>

namespace matchlight {

/// One background thread that runs jobs in order, so that the window never waits.
/// A job may outlive its worker: it must own what it reads, and reach its owner only through `post`.
class Worker {
public:
    /// A running job's way back to the window's thread.
    struct Link {
        std::stop_token stop;

        /// Runs `reply` on the window's thread, unless the job has been cancelled by then.
        void post(std::function<void()> reply) const;
    };
    using Job = std::function<void(const Link&)>;
    using OnFailure = std::function<void(const std::string& message)>;

    /// `onFailure` receives, on the window's thread, the message of whatever a job throws.
    explicit Worker(OnFailure onFailure);
    /// Returns at once. Jobs from `enqueue` still run, unheard, and the global thread pool waits for them.
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void enqueue(Job job);
    /// Cancels every earlier job, and drops those that have not begun.
    void replace(Job job);
    void cancel();

private:
    struct Queue;

    std::shared_ptr<Queue> queue_;
    std::stop_source cancellation_;
    std::thread thread_;
};

} // namespace matchlight
