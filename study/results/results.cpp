#include "study/results/results.h"

#include "study/log/curation.h"
#include "study/results/rating.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matchlight {
namespace {

bool isListed(LogReader& log, const SessionRecord& session, const Selection& selection) {
    return (session.kind != SessionKind::Pilot || selection.pilot) &&
           (session.kind != SessionKind::Simulated || selection.simulated) &&
           (!selection.revision || log.revisionOf(session).number == selection.revision);
}

bool isCounted(const SessionRecord& session, const Selection& selection) {
    return session.status != SessionStatus::Declined && (!session.exclusion || selection.excluded);
}

/// Returns the sequence number of the trial's end, if it has ended.
std::optional<std::int64_t> tallyEvents(LogReader& log, const std::string& session, TrialResult& trial) {
    LightingMethod method = trial.record.start.method;
    LogEvent previous;
    int pauses = 0;
    std::optional<std::int64_t> end;
    log.forEachEvent(session, trial.step.index, [&](const LogEvent& event) {
        if (end) {
            return;
        }
        trial.globalTime += method == LightingMethod::Direct ? Duration{} : event.workingTime - previous.workingTime;
        trial.pausedTime += pauses > 0 ? event.time - previous.time : Duration{};
        pauses =
            event.kind == EventKind::Interrupted
                ? 0
                : std::max(pauses + int(event.kind == EventKind::Paused) - int(event.kind == EventKind::Resumed), 0);
        trial.gestures += int(event.kind == EventKind::GestureEnded);
        trial.undos += int(event.kind == EventKind::Undone);
        trial.methodSwitches += int(event.method.has_value());
        method = event.method.value_or(method);
        end = event.kind == EventKind::StepEnded ? std::optional(event.sequence) : std::nullopt;
        previous.time = event.time;
        previous.workingTime = event.workingTime;
    });
    return end;
}

TrialResult gatherTrial(LogReader& log, const SessionRecord& session, TrialResult trial, double threshold) {
    trial.scores = log.scores(session.uuid, trial.step.index);
    const std::optional<std::int64_t> end = tallyEvents(log, session.uuid, trial);
    if (!trial.scores.empty() && trial.scores.back().sequence == end) {
        trial.finalError = trial.scores.back().metrics;
    }
    for (const ScoreRecord& score : trial.scores) {
        if (!trial.timeToThreshold && trial.relativeError(score.metrics).value_or(1.0) <= threshold) {
            trial.timeToThreshold = secondsIn(score.workingTime);
        }
    }
    if (trial.record.final && trial.record.reference) {
        trial.lightErrors = lightErrorsBetween(*trial.record.final, *trial.record.reference);
        trial.propErrors = propErrorsBetween(*trial.record.final, *trial.record.reference);
    }
    return trial;
}

void gatherSteps(LogReader& log, ParticipantResult& participant, double threshold) {
    const SessionRecord& session = participant.session;
    const Protocol& protocol = log.revisionOf(session).protocol;
    for (const StepRecord& step : log.steps(session.uuid)) {
        const Task* const task = findById(protocol.tasks, step.planned.task);
        if (step.trial && task != nullptr) {
            const int number = int(participant.trials.size()) + 1;
            participant.trials.push_back(gatherTrial(log, session, {step, *step.trial, *task, number}, threshold));
        } else if (const auto* const asked = findById(protocol.questionnaires, step.planned.questionnaire)) {
            participant.questionnaires.push_back({step, *asked, log.answers(session.uuid, step.index)});
        }
    }
}

void addRatings(LogReader& log, std::vector<ParticipantResult>& participants) {
    std::map<TrialKey, TrialResult*> trials;
    for (ParticipantResult& participant : participants) {
        for (TrialResult& trial : participant.trials) {
            trials[{participant.session.uuid, trial.step.index}] = &trial;
        }
    }
    for (const Rating& rating : readRatings(log)) {
        if (trials.contains(rating.pair.first) && trials.contains(rating.pair.second)) {
            ++trials[rating.pair.first]->comparisons;
            ++trials[rating.pair.second]->comparisons;
            ++trials[rating.firstPreferred ? rating.pair.first : rating.pair.second]->wins;
        }
    }
}

} // namespace

std::optional<double> TrialResult::relativeError(const ImageMetrics& metrics) const {
    if (scores.empty() || scores.front().workingTime != Duration{} || scores.front().metrics.rmse <= 0.0) {
        return std::nullopt;
    }
    return metrics.rmse / scores.front().metrics.rmse;
}

std::vector<SessionRecord> selectedSessions(LogReader& log, const Selection& selection) {
    std::vector<SessionRecord> sessions = log.sessions();
    std::erase_if(sessions, [&](const SessionRecord& session) {
        return !isListed(log, session, selection) || !isCounted(session, selection);
    });
    return sessions;
}

std::vector<std::string> clashesAmong(LogReader& log, const std::vector<SessionRecord>& sessions) {
    std::map<std::string, std::vector<std::string>> byCode;
    std::map<int, std::vector<std::string>> bySlot;
    std::map<int, int> byRevision;
    for (const SessionRecord& session : sessions) {
        byCode[comparableCode(session.participant)].push_back(session.uuid);
        ++byRevision[log.revisionOf(session).number];
        if (session.kind == SessionKind::Real && session.status == SessionStatus::Completed && !session.exclusion) {
            bySlot[session.slot].push_back(session.participant);
        }
    }
    std::vector<std::string> clashes;
    for (const auto& [code, uuids] : byCode) {
        if (uuids.size() > 1) {
            clashes.push_back(fmt::format("The code \"{}\" names {} sessions, which are kept apart: {}.", code,
                                          uuids.size(), fmt::join(uuids, ", ")));
        }
    }
    for (const auto& [slot, codes] : bySlot) {
        if (codes.size() > 1) {
            clashes.push_back(fmt::format("Slot {} was run more than once: {}.", slot, fmt::join(codes, ", ")));
        }
    }
    if (byRevision.size() > 1) {
        std::vector<std::string> counts;
        counts.reserve(byRevision.size());
        for (const auto& [revision, count] : byRevision) {
            counts.push_back(fmt::format("{} under revision {}", count, revision));
        }
        clashes.push_back(
            fmt::format("The sessions ran different revisions of the protocol: {}.", fmt::join(counts, ", ")));
    }
    return clashes;
}

Results gatherResults(LogReader& log, const Selection& selection, const Progress& progress) {
    Results results{selection};
    std::vector<SessionRecord> counted;
    const std::vector<SessionRecord> sessions = log.sessions();
    for (std::size_t index = 0; index < sessions.size(); ++index) {
        progress.report("Reading the log", float(index) / float(sessions.size()));
        const SessionRecord& session = sessions[index];
        if (!isListed(log, session, selection)) {
            continue;
        }
        const ProtocolRevision& revision = log.revisionOf(session);
        ParticipantResult& participant =
            results.participants.emplace_back(session, revision.number, isCounted(session, selection));
        if (participant.isCounted) {
            gatherSteps(log, participant, selection.threshold);
            results.revisions.try_emplace(revision.number, revision.protocol);
            counted.push_back(session);
        }
    }
    addRatings(log, results.participants);

    for (const SessionKind kind : {SessionKind::Simulated, SessionKind::Pilot}) {
        if (const auto count = std::ranges::count(counted, kind, &SessionRecord::kind); count > 0) {
            results.cautions.push_back(fmt::format("These results hold {} data: {} of {} participants.",
                                                   sessionKindNames.at(std::size_t(kind)), count, counted.size()));
        }
    }
    std::ranges::move(clashesAmong(log, counted), std::back_inserter(results.cautions));
    std::set<std::string> renderers;
    for (const ParticipantResult& participant : results.participants) {
        for (const TrialResult& trial : participant.trials) {
            std::ranges::transform(trial.scores, std::inserter(renderers, renderers.end()), &ScoreRecord::renderer);
        }
    }
    if (renderers.size() > 1) {
        results.cautions.push_back(
            fmt::format("The scores come from different versions of the renderer: {}.", fmt::join(renderers, ", ")));
    }
    return results;
}

} // namespace matchlight
