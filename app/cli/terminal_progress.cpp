#include "app/cli/terminal_progress.h"

#include <fmt/core.h>

#include <semaphore.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <mutex>
#include <string>
#include <thread>

namespace matchlight {
namespace {

/// A signal handler may post to a semaphore, but may not request a stop.
sem_t interruption;

} // namespace

struct TerminalProgress::State {
    const bool redraws = isatty(STDERR_FILENO) != 0;
    std::mutex mutex;
    std::string activity;
    int percent = 0;
    std::stop_source cancellation;
    struct sigaction formerHandler {};
    std::jthread watcher;

    /// A terminal gets one line that is redrawn, and a log gets each activity once.
    void show(std::string_view newActivity, float shareDone) {
        const std::scoped_lock lock(mutex);
        const int newPercent = int(100.0f * shareDone);
        if (redraws && (newActivity != activity || newPercent != percent)) {
            fmt::print(stderr, "\r\033[K{} {}%", newActivity, newPercent);
        } else if (newActivity != activity) {
            fmt::print(stderr, "{}\n", newActivity);
        }
        activity = newActivity;
        percent = newPercent;
    }

    void replaceLine(std::string_view text) {
        const std::scoped_lock lock(mutex);
        fmt::print(stderr, "{}{}", redraws ? "\r\033[K" : "", text);
    }
};

TerminalProgress::TerminalProgress() : state_(std::make_unique<State>()) {
    State* state = state_.get();
    onProgress = [state](std::string_view activity, float shareDone) { state->show(activity, shareDone); };
    onWarning = [state](std::string_view message) { state->replaceLine(fmt::format("warning: {}\n", message)); };
    stop = state->cancellation.get_token();

    sem_init(&interruption, 0, 0);
    state->watcher = std::jthread([state](const std::stop_token& closing) {
        while (sem_wait(&interruption) != 0) {
        }
        if (!closing.stop_requested()) {
            state->cancellation.request_stop();
        }
    });
    struct sigaction handler {};
    handler.sa_handler = [](int) { sem_post(&interruption); };
    handler.sa_flags = int(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &handler, &state->formerHandler);
}

TerminalProgress::~TerminalProgress() {
    sigaction(SIGINT, &state_->formerHandler, nullptr);
    state_->watcher.request_stop();
    sem_post(&interruption);
    finish();
}

void TerminalProgress::finish() {
    state_->replaceLine("");
}

} // namespace matchlight
