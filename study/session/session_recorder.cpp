#include "study/session/session_recorder.h"

#include "study/log/store.h"

namespace matchlight {
namespace {

/// Keeps memory flat when gestures come faster than scores, as they do under a held key.
constexpr std::size_t longestBacklog = 200;

} // namespace

SessionRecorder::SessionRecorder(std::filesystem::path study, std::string session, LogWriter& log, ImageSource images,
                                 ScoringPace pace)
    : study_(std::move(study)), session_(std::move(session)), log_(log), scoring_(std::move(images), pace) {}

void SessionRecorder::record(LogEvent event, LogWriter::Write also) {
    log_.post([session = session_, event = std::move(event), also = std::move(also)](Database& database) {
        storeEvent(database, session, event);
        if (also) {
            also(database);
        }
    });
}

void SessionRecorder::recordWorkingTime(int step, Duration workingTime) {
    log_.post([=, session = session_](Database& database) { storeWorkingTime(database, session, step, workingTime); });
}

void SessionRecorder::follow(const LogEvent& event, const Trial& trial, const Rig& rig) {
    if (event.kind == EventKind::GestureBegan || event.kind == EventKind::GestureEnded ||
        event.kind == EventKind::GestureCancelled) {
        scoring_.setHeld(event.kind == EventKind::GestureBegan);
    }
    if (!rests_.isMoment(event) || (!trial.reference && event.kind != EventKind::StepEnded)) {
        if (trial.showError && event.kind == EventKind::Interrupted) {
            measure(event, trial, rig);
        }
        return;
    }
    const std::size_t backlog = scoring_.backlog();
    if (trial.showError && backlog > 0) {
        measure(event, trial, rig);
    }
    if (backlog < longestBacklog) {
        scoring_.post([this, moment = Moment{session_, event, trial.view, rig, trial.reference}](
                          Scorer& scorer, const std::stop_token&) {
            if (const auto metrics = scorer.record(moment, log_)) {
                noteLiveError(moment.event, metrics->rmse);
            }
        });
    }
}

// The participant is waiting for this one, so it goes ahead of the backlog. A newer request replaces a waiting one.
void SessionRecorder::measure(const LogEvent& event, const Trial& trial, const Rig& rig) {
    std::unique_lock lock(mutex_);
    const bool isQueued = urgent_.has_value();
    urgent_ = {session_, event, trial.view, rig, trial.reference};
    lock.unlock();
    if (!isQueued) {
        scoring_.postFirst([this](Scorer& scorer, const std::stop_token&) {
            std::unique_lock taking(mutex_);
            const std::optional<Moment> moment = std::exchange(urgent_, std::nullopt);
            taking.unlock();
            if (moment && moment->reference) {
                noteLiveError(moment->event, scorer.measure(moment->view, moment->rig, *moment->reference).rmse);
            }
        });
    }
}

void SessionRecorder::noteLiveError(const LogEvent& event, double rmse) {
    const std::scoped_lock lock(mutex_);
    if (!liveScore_ || liveScore_->sequence < event.sequence) {
        liveScore_ = {.sequence = event.sequence, .step = event.step, .metrics = {.rmse = rmse}};
    }
}

std::optional<double> SessionRecorder::liveError(int step) const {
    const std::scoped_lock lock(mutex_);
    return liveScore_ && liveScore_->step == step ? std::optional(liveScore_->metrics.rmse) : std::nullopt;
}

void SessionRecorder::catchUp(const SessionRecord& session) {
    scoring_.post([this, session](Scorer& scorer, const std::stop_token& stop) {
        log_.flush();
        scoreMissing(study_, {session}, scorer, [&]() -> LogWriter& { return log_; }, {.stop = stop});
    });
}

void SessionRecorder::settle() {
    scoring_.waitUntilIdle();
    log_.flush();
    if (const auto failure = scoring_.failure()) {
        throw Error("{}", *failure);
    }
}

} // namespace matchlight
