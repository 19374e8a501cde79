#include "study/log/store.h"

#include "core/rig/rig_file.h"
#include "study/log/light_columns.h"
#include "study/log/pose_columns.h"
#include "study/protocol/names.h"
#include "study/protocol/study.h"

namespace matchlight {
namespace {

template <typename Enum>
std::optional<std::string_view> optionalName(Names names, const std::optional<Enum>& value) {
    return value ? std::optional(nameIn(names, *value)) : std::nullopt;
}

void bindRig(Query& query, const std::optional<Rig>& rig) {
    if (rig) {
        query.bind(formatRig(*rig), nameIn(lightingMethodNames, rig->method));
    } else {
        query.bind(std::nullopt, std::nullopt);
    }
}

} // namespace

void storeProtocol(Database& database, const std::string& fingerprint, const std::string& text) {
    database.run("INSERT OR IGNORE INTO protocols VALUES (?, ?)", fingerprint, text);
}

void storeSession(Database& database, const SessionRecord& session) {
    const Apparatus& apparatus = session.apparatus;
    database.run("REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", session.uuid,
                 session.participant, nameIn(sessionKindNames, session.kind), session.machine, session.slot,
                 session.seed, nameIn(languageNames, session.language), session.protocol, apparatus.build,
                 apparatus.backend, apparatus.device, apparatus.screen, nameIn(sessionStatusNames, session.status),
                 session.startedAt, session.endedAt);
}

void storeStep(Database& database, const std::string& session, const StepRecord& step) {
    const PlannedStep& planned = step.planned;
    database.run("REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", session, step.index,
                 nameIn(stepKindNames, planned.kind), planned.source, planned.block, planned.condition, planned.task,
                 planned.questionnaire, step.workingTime, optionalName(endReasonNames, step.end), step.interruptions);
    if (step.trial) {
        Query query = database.query("REPLACE INTO trials VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", session,
                                     step.index, step.trial->sceneDigest);
        bindRig(query, step.trial->start);
        bindRig(query, step.trial->reference);
        bindRig(query, step.trial->final);
        query.bind(answerOf(step.trial->optionOrder), step.trial->choice).step();
    }
}

void storeWorkingTime(Database& database, const std::string& session, int step, Duration workingTime) {
    database.run("UPDATE steps SET working_us = ? WHERE session = ? AND step = ?", workingTime, session, step);
}

void storeEvent(Database& database, const std::string& session, const LogEvent& event) {
    Query query =
        database.query("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                       "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       session, event.step, event.sequence, event.time, event.workingTime,
                       nameIn(eventKindNames, event.kind), event.name, event.prop ? event.prop->name : event.value,
                       event.revision, optionalName(lightingMethodNames, event.method));
    // Parameters that stay unbound are NULL.
    if (event.light) {
        query.bind(std::uint32_t(event.light->id), event.light->index);
        if (const std::optional<Light>& light = event.light->light) {
            query.bind(nameIn(lightTypeNames, light->type), nameIn(lightRoleNames, light->role), light->name,
                       light->muted);
            std::apply([&](auto... numbers) { query.bind(double(numbers)...); }, numericColumnsOf(*light));
        }
    } else if (event.prop && event.prop->pose) {
        bindPose(query.bind(std::nullopt), *event.prop->pose);
    }
    query.step();
}

void storeAnswer(Database& database, const std::string& session, int step, const std::string& item,
                 const std::string& answer) {
    if (answer.empty()) {
        database.run("DELETE FROM answers WHERE session = ? AND step = ? AND item = ?", session, step, item);
    } else {
        database.run("REPLACE INTO answers VALUES (?, ?, ?, ?)", session, step, item, answer);
    }
}

void storeScore(Database& database, const std::string& session, const ScoreRecord& score) {
    const ImageMetrics& metrics = score.metrics;
    database.run("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", session, score.step, score.sequence,
                 score.workingTime, score.renderer, metrics.rmse, metrics.relMse, metrics.ssim, metrics.ciede2000,
                 metrics.flip);
}

void storeImage(Database& database, const std::string& session, int step, ImageRole role, const std::string& png) {
    const std::string digest = digestOf(png);
    database.run("INSERT OR IGNORE INTO images VALUES (?, ?)", digest, Blob{png});
    database.run("REPLACE INTO trial_images VALUES (?, ?, ?, ?)", session, step, nameIn(imageRoleNames, role), digest);
}

} // namespace matchlight
