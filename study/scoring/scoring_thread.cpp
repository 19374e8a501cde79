#include "study/scoring/scoring_thread.h"

#include <tbb/task_arena.h>

#include <pthread.h>

namespace matchlight {

ScoringThread::ScoringThread(ImageSource images, ScoringPace pace)
    : pace_(pace), thread_([this, images = std::move(images)](const std::stop_token& stop) {
          const bool yields = pace_ == ScoringPace::Yielding;
          if (yields) {
              const sched_param none{};
              pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
          }
          // In an arena of one, parallel loops stay on this thread and leave the shared workers to the frames.
          tbb::task_arena(yields ? 1 : tbb::task_arena::automatic).execute([&] {
              Scorer scorer(images);
              run(scorer, stop);
          });
      }) {}

void ScoringThread::post(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void ScoringThread::postFirst(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_front(std::move(job));
    changed_.notify_all();
}

void ScoringThread::setHeld(bool held) {
    const std::scoped_lock lock(mutex_);
    held_ = held && pace_ == ScoringPace::Yielding;
    changed_.notify_all();
}

std::size_t ScoringThread::backlog() const {
    const std::scoped_lock lock(mutex_);
    return jobs_.size() + std::size_t(busy_);
}

void ScoringThread::waitUntilIdle() {
    setHeld(false);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return jobs_.empty() && !busy_; });
}

std::optional<std::string> ScoringThread::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

void ScoringThread::run(Scorer& scorer, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !jobs_.empty() && !held_; }) && !stop.stop_requested()) {
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        std::optional<std::string> failure;
        try {
            job(scorer, stop);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        lock.lock();
        failure_ = failure ? failure : failure_;
        busy_ = false;
        changed_.notify_all();
    }
}

} // namespace matchlight
