#include "study/log/log_reader.h"

#include "core/rig/rig_file.h"
#include "study/log/light_columns.h"
#include "study/log/pose_columns.h"
#include "study/log/schema.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"

#include <utility>

namespace matchlight {

LogReader::LogReader(const std::filesystem::path& study)
    : file_(logFileOf(study)),
      database_(std::filesystem::exists(file_) ? openLogDatabase(file_, Database::Mode::CreateIfMissing)
                                               : emptyLogDatabase()) {}

template <typename Enum, std::size_t count>
std::optional<Enum> LogReader::readName(Query& row, const std::array<std::string_view, count>& names) const {
    const auto name = row.next<std::optional<std::string>>();
    if (!name) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, *name);
    if (found == names.end()) {
        throw Error("{}: is damaged: it holds the unknown word \"{}\"", file_.string(), *name);
    }
    return Enum(found - names.begin());
}

std::optional<Rig> LogReader::readRig(Query& row) const {
    const auto text = row.next<std::optional<std::string>>();
    const auto method = readName<LightingMethod>(row, lightingMethodNames);
    if (!text || !method) {
        return std::nullopt;
    }
    Rig rig = parseRig(*text, file_.string());
    rig.method = *method;
    return rig;
}

std::optional<LightChange> LogReader::readLightChange(Query& row) const {
    const auto id = row.next<std::optional<std::uint32_t>>();
    if (!id) {
        return std::nullopt;
    }
    LightChange change{LightId(*id), row.next<std::size_t>()};
    if (const auto type = readName<LightType>(row, lightTypeNames)) {
        Light& light = change.light.emplace(Light{.id = change.id, .type = *type});
        light.role = readName<LightRole>(row, lightRoleNames).value_or(light.role);
        row.read(light.name, light.muted);
        std::apply([&](auto&... numbers) { row.read(numbers...); }, numericColumnsOf(light));
    }
    return change;
}

std::vector<SessionRecord> LogReader::sessions() {
    std::vector<SessionRecord> sessions;
    Query row = database_.query("SELECT *, (SELECT nullif(reason, '') FROM exclusions e WHERE e.session = s.session "
                                "ORDER BY decided_at DESC, reason DESC) FROM sessions s ORDER BY started_at, "
                                "participant, session");
    while (row.step()) {
        SessionRecord& session = sessions.emplace_back();
        Apparatus& apparatus = session.apparatus;
        row.read(session.uuid, session.participant);
        session.kind = readName<SessionKind>(row, sessionKindNames).value_or(session.kind);
        row.read(session.machine, session.slot, session.seed);
        session.language = readName<Language>(row, languageNames).value_or(session.language);
        row.read(session.protocol, apparatus.build, apparatus.backend, apparatus.device, apparatus.screen);
        session.status = readName<SessionStatus>(row, sessionStatusNames).value_or(session.status);
        row.read(session.startedAt, session.endedAt, session.exclusion);
    }
    return sessions;
}

const ProtocolRevision& LogReader::revisionOf(const SessionRecord& session) {
    if (!revisions_.contains(session.protocol)) {
        Query row = database_.query("SELECT fingerprint, text FROM protocols JOIN sessions ON protocol = fingerprint "
                                    "GROUP BY fingerprint ORDER BY min(started_at), fingerprint");
        for (int number = 1; row.step(); ++number) {
            const auto fingerprint = row.next<std::string>();
            revisions_.try_emplace(fingerprint, number, parseProtocol(row.next<std::string>(), file_.string()));
        }
    }
    const auto found = revisions_.find(session.protocol);
    if (found == revisions_.end()) {
        throw Error("{}: is damaged: the protocol of participant {} is missing", file_.string(), session.participant);
    }
    return found->second;
}

std::vector<StepRecord> LogReader::steps(const std::string& session) {
    std::vector<StepRecord> steps;
    Query row = database_.query("SELECT * FROM steps LEFT JOIN trials USING (session, step) WHERE session = ? "
                                "ORDER BY step",
                                session);
    while (row.step()) {
        StepRecord& step = steps.emplace_back();
        PlannedStep& planned = step.planned;
        row.skip();
        row.read(step.index);
        planned.kind = readName<StepKind>(row, stepKindNames).value_or(planned.kind);
        row.read(planned.source, planned.block, planned.condition, planned.task, planned.questionnaire,
                 step.workingTime);
        step.end = readName<EndReason>(row, endReasonNames);
        row.read(step.interruptions);
        if (const auto digest = row.next<std::optional<std::string>>()) {
            // Braces evaluate their elements in order.
            step.trial = TrialRecord{*digest,      readRig(row).value_or(Rig{}),       readRig(row),
                                     readRig(row), numbersIn(row.next<std::string>()), row.next<std::optional<int>>()};
        }
    }
    return steps;
}

void LogReader::forEachEvent(const std::string& session, int step, const std::function<void(const LogEvent&)>& visit,
                             Frames frames) {
    // In pages, because a running session cannot write while a query is open.
    constexpr std::size_t pageSize = 2000;
    std::vector<LogEvent> page;
    std::int64_t after = -1;
    do {
        page.clear();
        for (Query row = database_.query("SELECT * FROM events WHERE session = ? AND step = ? AND sequence > ? "
                                         "AND (? OR kind != 'frame_shown') ORDER BY sequence LIMIT ?",
                                         session, step, after, frames == Frames::Visit, pageSize);
             row.step();) {
            LogEvent& event = page.emplace_back();
            row.skip();
            row.read(event.step, event.sequence, event.time, event.workingTime);
            event.kind = readName<EventKind>(row, eventKindNames).value_or(event.kind);
            row.read(event.name, event.value, event.revision);
            event.method = readName<LightingMethod>(row, lightingMethodNames);
            event.light = readLightChange(row);
            const bool isEdit =
                event.kind == EventKind::Edited || event.kind == EventKind::Undone || event.kind == EventKind::Redone;
            if (isEdit && !event.changesRig()) {
                event.prop = {std::exchange(event.value, {}), readLoggedPose(row)};
            }
            after = event.sequence;
        }
        std::ranges::for_each(page, visit);
    } while (page.size() == pageSize);
}

Answers LogReader::answers(const std::string& session, int step) {
    Answers answers;
    Query row = database_.query("SELECT item, answer FROM answers WHERE session = ? AND step = ?", session, step);
    while (row.step()) {
        row.read(answers[row.next<std::string>()]);
    }
    return answers;
}

std::vector<ScoreRecord> LogReader::scores(const std::string& session, int step) {
    std::vector<ScoreRecord> scores;
    Query row = database_.query("SELECT * FROM scores WHERE session = ? AND step = ? ORDER BY sequence", session, step);
    while (row.step()) {
        ScoreRecord& score = scores.emplace_back();
        ImageMetrics& metrics = score.metrics;
        row.skip();
        row.read(score.step, score.sequence, score.workingTime, score.renderer, metrics.rmse, metrics.relMse,
                 metrics.ssim, metrics.ciede2000, metrics.flip);
    }
    return scores;
}

std::optional<std::string> LogReader::png(const std::string& session, int step, ImageRole role) {
    return database_.find<std::string>(
        "SELECT png FROM trial_images JOIN images USING (digest) WHERE session = ? AND step = ? AND role = ?", session,
        step, nameIn(imageRoleNames, role));
}

bool LogReader::hasImage(const std::string& session, int step, ImageRole role) {
    return database_
        .find<int>("SELECT 1 FROM trial_images WHERE session = ? AND step = ? AND role = ?", session, step,
                   nameIn(imageRoleNames, role))
        .has_value();
}

} // namespace matchlight
