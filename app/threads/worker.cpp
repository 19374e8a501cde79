#include "app/threads/worker.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace matchlight {

struct Worker::Queue {
    struct Entry {
        Job job;
        Link link;
    };

    OnFailure onFailure;
    std::mutex mutex;
    std::condition_variable wake;
    std::deque<Entry> waiting;
    bool closed = false;

    std::optional<Entry> next() {
        std::unique_lock lock(mutex);
        wake.wait(lock, [this] { return closed || !waiting.empty(); });
        if (waiting.empty()) {
            return std::nullopt;
        }
        Entry entry = std::move(waiting.front());
        waiting.pop_front();
        return entry;
    }

    void run() {
        while (const std::optional<Entry> entry = next()) {
            try {
                entry->job(entry->link);
            } catch (const std::exception& error) {
                // A job that threw Cancelled has been stopped, so this is not delivered.
                entry->link.post([report = onFailure, message = std::string(error.what())] { report(message); });
            }
        }
    }
};

void Worker::Link::post(std::function<void()> reply) const {
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [cancelled = stop, reply = std::move(reply)] {
            if (!cancelled.stop_requested()) {
                reply();
            }
        },
        Qt::QueuedConnection);
}

Worker::Worker(OnFailure onFailure) : queue_(std::make_shared<Queue>()) {
    queue_->onFailure = std::move(onFailure);
    thread_ = std::thread([queue = queue_] { queue->run(); });
}

Worker::~Worker() {
    cancellation_.request_stop();
    {
        const std::scoped_lock lock(queue_->mutex);
        queue_->closed = true;
    }
    queue_->wake.notify_one();
    QThreadPool::globalInstance()->start(
        [thread = std::make_shared<std::thread>(std::move(thread_))] { thread->join(); });
}

void Worker::enqueue(Job job) {
    {
        const std::scoped_lock lock(queue_->mutex);
        queue_->waiting.push_back({std::move(job), Link{cancellation_.get_token()}});
    }
    queue_->wake.notify_one();
}

void Worker::replace(Job job) {
    cancel();
    enqueue(std::move(job));
}

void Worker::cancel() {
    cancellation_.request_stop();
    cancellation_ = std::stop_source();
    const std::scoped_lock lock(queue_->mutex);
    queue_->waiting.clear();
}

} // namespace matchlight
