#include "study/results/replay.h"

#include "study/scoring/scorer.h"

namespace matchlight {
namespace {

StepRecord editedStep(LogReader& log, const std::string& session, int index) {
    const std::vector<StepRecord> steps = log.steps(session);
    std::string edited;
    for (const StepRecord& step : steps) {
        if (step.trial && step.trial->optionOrder.empty()) {
            if (step.index == index) {
                return step;
            }
            edited += fmt::format("{}{} ({})", edited.empty() ? "" : ", ", step.index, step.planned.task);
        }
    }
    throw Error("no lights were edited in step {}; the steps to replay are: {}", index,
                edited.empty() ? "none" : edited);
}

} // namespace

TrialReplay::TrialReplay(LogReader& log, const std::string& session, int step)
    : step_(editedStep(log, session, step)), trial_(step_.trial.value_or(TrialRecord{})),
      scores_(log.scores(session, step)), keyframes_{trial_.start} {
    Rig rig = trial_.start;
    RestDetector rests;
    ReplayedGesture gesture;
    log.forEachEvent(session, step, [&](const LogEvent& event) {
        if (event.kind == EventKind::GestureBegan) {
            gesture = {.name = event.name, .began = event.workingTime};
        } else if (event.kind == EventKind::Undone || event.kind == EventKind::Redone) {
            gesture = {.name = (event.kind == EventKind::Undone ? "undo " : "redo ") + event.name,
                       .began = event.workingTime};
        }
        if (event.light) {
            const Light* const before = rig.find(event.light->id);
            gesture.subject = event.light->light.value_or(before != nullptr ? *before : Light{}).name;
        }
        if (event.prop) {
            gesture.subject = event.prop->name;
        }
        if (event.changesRig()) {
            applyEvent(rig, event);
            edits_.push_back(event);
            if (edits_.size() % editsPerKeyframe == 0) {
                keyframes_.push_back(rig);
            }
        }
        if (rests.isMoment(event) && event.kind != EventKind::StepBegan && event.kind != EventKind::StepEnded) {
            const auto score = std::ranges::lower_bound(scores_, event.sequence, {}, &ScoreRecord::sequence);
            if (score != scores_.begin() && score != scores_.end() && score->sequence == event.sequence) {
                gesture.errorRemoved = std::prev(score)->metrics.rmse - score->metrics.rmse;
            }
            gesture.ended = event.workingTime;
            gestures_.push_back(gesture);
        }
    });
}

Rig TrialReplay::rigAt(Duration time) const {
    const auto count = std::size_t(std::ranges::upper_bound(edits_, time, {}, &LogEvent::workingTime) - edits_.begin());
    Rig rig = keyframes_[count / editsPerKeyframe];
    for (std::size_t index = count - count % editsPerKeyframe; index < count; ++index) {
        applyEvent(rig, edits_[index]);
    }
    return rig;
}

} // namespace matchlight
