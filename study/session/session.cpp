#include "study/session/session.h"

#include "study/log/store.h"
#include "study/protocol/light_pairing.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"
#include "study/statistics/random.h"

namespace matchlight {
namespace {

using namespace std::chrono_literals;

/// How much working time without any event a crash can lose.
constexpr Duration heartbeat = 100ms;
/// The two clocks that reveal a suspend are read a moment apart.
constexpr Duration shortestSuspend = 200ms;

EventKind eventKindOf(DocumentEvent::Kind kind) {
    constexpr std::array kinds{EventKind::GestureBegan,     EventKind::Edited, EventKind::GestureEnded,
                               EventKind::GestureCancelled, EventKind::Undone, EventKind::Redone};
    return kinds.at(std::size_t(kind));
}

} // namespace

Session::Session(const Study& study, SessionRecord record, const SessionServices& services)
    : study_(study), record_(std::move(record)), plan_(planSession(study.protocol(), record_.slot)),
      clock_(services.clock), recorder_(study.folder(), record_.uuid, services.log, services.images, services.pace),
      origin_(now()), asleep_(clock_().asleep) {
    if (plan_.empty()) {
        throw Error("{}: the study has no steps", study.folder().string());
    }
    if (isOver()) {
        throw Error("the session of participant {} is over", record_.participant);
    }
    if (record_.protocol != study.fingerprint()) {
        throw Error("the session of participant {} cannot be resumed, since the study has been changed; undo the "
                    "change, or exclude the session",
                    record_.participant);
    }
    LogReader reader(study.folder());
    if (const std::vector<StepRecord> steps = reader.steps(record_.uuid); !steps.empty()) {
        resume(reader, steps.back());
        return;
    }
    services.log.post([fingerprint = study.fingerprint(), text = formatProtocol(study.protocol())](Database& database) {
        storeProtocol(database, fingerprint, text);
    });
    beginStep(0);
}

void Session::resume(LogReader& log, const StepRecord& last) {
    StepRecord step = last;
    Rig rig = step.trial ? step.trial->start : Rig{};
    Duration time{};
    std::int64_t revision = 0;
    std::size_t hintsDone = 0;
    log.forEachEvent(
        record_.uuid, step.index,
        [&](const LogEvent& event) {
            applyEvent(rig, event);
            sequence_ = event.sequence + 1;
            step.workingTime = std::max(step.workingTime, event.workingTime);
            time = event.time + step.workingTime - event.workingTime; // The heartbeat may have outlived the last event.
            revision = std::max(revision, event.revision.value_or(0));
            hintsDone += std::size_t(event.kind == EventKind::HintDone);
        },
        LogReader::Frames::Visit);
    origin_ -= time;
    if (step.end) {
        return beginStep(step.index + 1);
    }
    ++step.interruptions;
    enterStep(std::move(step), rig);
    answers_ = log.answers(record_.uuid, step_.index);
    firstRevision_ = revision;
    hintsDone_ = hintsDone;
    logWithState(stamp(EventKind::Interrupted, "", timestampNow()));
}

void Session::beginStep(int index) {
    StepRecord step{.index = index, .planned = plan_.at(index)};
    if (step.planned.isTrial()) {
        const Trial& trial = study_.trialOf(step.planned);
        step.trial = {.sceneDigest = study_.sceneDigestOf(trial.task),
                      .start = trial.start,
                      .reference = trial.reference,
                      .optionOrder = SeededRandom(record_.seed, index).order(trial.options.size())};
    }
    enterStep(step, step.trial ? step.trial->start : Rig{});
    logWithState(stamp(EventKind::StepBegan, std::string(nameIn(stepKindNames, step_.planned.kind))));
}

void Session::enterStep(StepRecord step, const Rig& rig) {
    step_ = std::move(step);
    trial_ = step_.planned.isTrial() ? &study_.trialOf(step_.planned) : nullptr;
    answers_.clear();
    hintsDone_ = 0;
    firstRevision_ = 0;
    isShown_ = trial_ == nullptr;
    stopwatch_ = Stopwatch(step_.workingTime);
    updateStopwatch();
    document_ = nullptr;
    if (trial_ != nullptr && trial_->options.empty()) {
        document_ = std::make_shared<Document>(rig);
        subscription_ = document_->observe([this](const DocumentEvent& change) { documentChanged(change); });
    }
}

void Session::endStep(EndReason reason, std::optional<SessionStatus> ending) {
    if (document_ && document_->inGesture()) {
        document_->endGesture();
    }
    subscription_ = nullptr;
    step_.end = reason;
    if (step_.trial && document_) {
        step_.trial->final = document_->rig();
    } else if (step_.trial && answers_.contains("choice")) {
        step_.trial->choice = numbersIn(answers_["choice"]).front();
    }
    if (!ending && step_.index + 1 == std::ssize(plan_)) {
        ending = SessionStatus::Completed;
    }
    if (ending) {
        record_.status = *ending;
        record_.endedAt = timestampNow();
    }
    updateStopwatch();
    logWithState(stamp(EventKind::StepEnded, std::string(nameIn(endReasonNames, reason))));
    if (ending) {
        recorder_.catchUp(record_);
    } else {
        beginStep(step_.index + 1);
    }
}

const Questionnaire* Session::questionnaire() const {
    return findById(study_.protocol().questionnaires, step_.planned.questionnaire);
}

const Hint* Session::hint() const {
    return hintsDone_ < source().hints.size() ? &source().hints[hintsDone_] : nullptr;
}

std::optional<double> Session::shownError() const {
    return trial_ != nullptr && trial_->showError ? recorder_.liveError(step_.index) : std::nullopt;
}

std::optional<Duration> Session::timeLimit() const {
    if (trial_ == nullptr || !trial_->task.timeLimit) {
        return std::nullopt;
    }
    return std::chrono::seconds(*trial_->task.timeLimit);
}

Duration Session::workingTimeAt(Duration time) const {
    return std::min(stopwatch_.elapsed(time), timeLimit().value_or(Duration::max()));
}

std::optional<Duration> Session::remainingTime() const {
    const std::optional<Duration> length =
        step_.planned.kind == StepKind::Break ? std::chrono::seconds(source().seconds) : timeLimit();
    return length ? std::optional(std::max(*length - workingTime(), Duration{})) : std::nullopt;
}

void Session::updateStopwatch() {
    stopwatch_.setRunning(isShown_ && pauses_.empty() && !step_.end, now());
}

void Session::frameShown(Revision revision) {
    if (isOver()) {
        return;
    }
    isShown_ = true;
    updateStopwatch();
    LogEvent event = stamp(EventKind::FrameShown);
    event.revision = firstRevision_ + std::int64_t(revision);
    log(event);
}

void Session::selectionChanged(std::optional<LightId> light) {
    if (isOver()) {
        return;
    }
    log(stamp(EventKind::Selected, "light", light ? std::to_string(std::uint32_t(*light)) : ""));
    if (light) {
        noticeAction("select");
    }
}

void Session::viewChanged(const std::string& setting, const std::string& value) {
    if (!isOver()) {
        log(stamp(EventKind::ViewChanged, setting, value));
    }
}

void Session::describeApparatus(const std::string& backend, const std::string& device, const std::string& screen) {
    const Apparatus apparatus{record_.apparatus.build, backend, device, screen};
    if (!isOver() && apparatus != record_.apparatus) {
        record_.apparatus = apparatus;
        logWithState(stamp(EventKind::ViewChanged, "apparatus", fmt::format("{}; {}; {}", backend, device, screen)));
    }
}

void Session::tick() {
    if (isOver()) {
        return;
    }
    if (const Duration asleep = clock_().asleep; asleep - asleep_ >= shortestSuspend) {
        log(stamp(EventKind::Suspended, "seconds", fmt::format("{:.3f}", secondsIn(asleep - asleep_))));
        asleep_ = asleep;
    }
    const std::optional<std::string> failure = recorder_.storageFailure();
    setPaused(PauseCause::StorageFailed, failure.has_value(), failure.value_or(""));

    const Duration worked = workingTime();
    if (worked == timeLimit()) {
        endStep(EndReason::Timeout);
    } else if (worked - step_.workingTime >= heartbeat) {
        step_.workingTime = worked;
        recorder_.recordWorkingTime(step_.index, worked);
    }
}

void Session::answer(const std::string& item, const std::string& answer) {
    if (isOver()) {
        return;
    }
    const Item choice{.kind = ItemKind::Choice, .options = std::vector<Text>(trial_ ? trial_->options.size() : 0)};
    const Item* const asked = questionnaire() != nullptr ? findById(questionnaire()->items, item)
                              : item == "choice"         ? &choice
                                                         : nullptr;
    // A ranking half made, or text that is only spaces, is no answer yet.
    const std::string kept = asked != nullptr && accepts(*asked, answer) ? answer : "";
    if (kept.empty() && answers_.erase(item) == 0) {
        return;
    }
    if (!kept.empty()) {
        answers_[item] = kept;
    }
    // Words that the participant types and then deletes are theirs to take back.
    log(stamp(EventKind::Answered, item, asked != nullptr && asked->kind == ItemKind::FreeText ? "" : kept),
        [=, session = record_.uuid, step = step_.index](Database& database) {
            storeAnswer(database, session, step, item, kept);
        });
}

bool Session::canProceed() const {
    if (isOver() || !isShown_ || !pauses_.empty()) {
        return false;
    }
    if (const Questionnaire* const asked = questionnaire()) {
        return isComplete(*asked, answers_);
    }
    if (trial_ != nullptr) {
        return document_ ? hint() == nullptr : answers_.contains("choice");
    }
    return remainingTime().value_or(Duration{}) == Duration{};
}

void Session::proceed() {
    if (canProceed()) {
        endStep(workingTime() == timeLimit() ? EndReason::Timeout : EndReason::Done);
    }
}

void Session::decline() {
    if (!isOver() && step_.planned.kind == StepKind::Consent) {
        endStep(EndReason::Stopped, SessionStatus::Declined);
    }
}

void Session::setPaused(PauseCause cause, bool paused, const std::string& detail) {
    if (isOver() || !(paused ? pauses_.emplace(cause, detail).second : pauses_.erase(cause) > 0)) {
        return;
    }
    updateStopwatch();
    log(stamp(paused ? EventKind::Paused : EventKind::Resumed, std::string(nameIn(pauseCauseNames, cause)), detail));
}

void Session::skip() {
    if (canSkip()) {
        endStep(EndReason::Skipped);
    }
}

void Session::addNote(const std::string& text) {
    log(stamp(EventKind::Note, "", text));
}

void Session::stop(const std::string& reason) {
    if (isOver()) {
        return;
    }
    log(stamp(EventKind::Stopped, "", reason));
    // Someone who leaves at the closing page has given all their data, and is no dropout.
    const bool isFinished = std::all_of(plan_.begin() + step_.index, plan_.end(),
                                        [](const PlannedStep& step) { return step.kind == StepKind::Debrief; });
    endStep(EndReason::Stopped, isFinished ? SessionStatus::Completed : SessionStatus::Stopped);
}

void Session::documentChanged(const DocumentEvent& change) {
    LogEvent event = stamp(eventKindOf(change.kind), change.gesture);
    event.revision = firstRevision_ + std::int64_t(change.revision);
    const LightEdit* const edit = change.edit ? std::get_if<LightEdit>(&*change.edit) : nullptr;
    const PropEdit* const move = change.edit ? std::get_if<PropEdit>(&*change.edit) : nullptr;
    if (edit != nullptr) {
        event.light = {edit->id, edit->index, edit->after};
    } else if (move != nullptr) {
        event.prop = {move->name, move->after};
    } else if (change.edit) {
        event.method = std::get<MethodEdit>(*change.edit).after;
    }
    log(event);

    if (hint() == nullptr || (edit == nullptr && move == nullptr)) {
        return;
    }
    if (event.kind != EventKind::Edited) {
        noticeAction(event.kind == EventKind::Undone ? "undo" : "");
    } else if (move != nullptr) {
        noticeAction("prop");
    } else if (!edit->before || !edit->after) {
        noticeAction(edit->after ? "add" : "delete");
    } else {
        for (const Parameter parameter : differingParameters(*edit->before, *edit->after)) {
            noticeAction(nameIn(parameterNames, parameter));
        }
    }
}

void Session::noticeAction(std::string_view action) {
    if (hint() != nullptr && hint()->action == action) {
        ++hintsDone_;
        log(stamp(EventKind::HintDone, std::string(action)));
    }
}

LogEvent Session::stamp(EventKind kind, std::string name, std::string value) {
    const Duration time = now();
    return {sequence_++, step_.index, time - origin_, workingTimeAt(time), kind, std::move(name), std::move(value)};
}

void Session::log(const LogEvent& event, LogWriter::Write also) {
    recorder_.record(event, std::move(also));
    if (document_) {
        recorder_.follow(event, *trial_, document_->rig());
    }
}

void Session::logWithState(const LogEvent& event) {
    step_.workingTime = event.workingTime;
    log(event, [session = record_, step = step_](Database& database) {
        storeSession(database, session);
        storeStep(database, session.uuid, step);
    });
}

} // namespace matchlight
