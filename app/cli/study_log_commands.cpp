#include "app/cli/study_command.h"
#include "app/cli/terminal_progress.h"
#include "app/session/study_renderer.h"
#include "study/log/curation.h"
#include "study/log/merge.h"
#include "study/protocol/names.h"
#include "study/protocol/protocol_file.h"
#include "study/results/results.h"
#include "study/scoring/verify.h"

namespace matchlight {
namespace {

struct StudyLogOptions {
    std::filesystem::path study;
    std::string participant;
    std::string reason;
    bool confirmed = false;
    std::vector<std::filesystem::path> others;
    std::filesystem::path copy;
};

void listStudySessions(const StudyLogOptions& options) {
    LogReader log(options.study);
    constexpr auto row = "{:<14} {:<10} {:<10} {:>4} {:>8}  {:<10}  {:<36}  {}\n";
    fmt::print(row, "participant", "kind", "status", "slot", "revision", "date", "session", "exclusion");
    for (const SessionRecord& session : log.sessions()) {
        fmt::print(row, session.participant, nameIn(sessionKindNames, session.kind),
                   nameIn(sessionStatusNames, session.status), session.slot, log.revisionOf(session).number,
                   session.startedAt.substr(0, 10), session.uuid, session.exclusion.value_or(""));
    }
}

void excludeStudySession(const StudyLogOptions& options) {
    const SessionRecord session = findSession(options.study, options.participant);
    excludeSession(options.study, session.uuid, options.reason);
    fmt::print("{} is excluded; the data is kept.\n", session.participant);
}

void readmitStudySession(const StudyLogOptions& options) {
    const SessionRecord session = findSession(options.study, options.participant);
    readmitSession(options.study, session.uuid);
    fmt::print("{} counts again.\n", session.participant);
}

void eraseStudySession(const StudyLogOptions& options) {
    const SessionRecord session = findSession(options.study, options.participant);
    if (!options.confirmed) {
        throw UsageError("erasing {} cannot be undone; add --yes to do it", session.participant);
    }
    eraseSession(options.study, session.uuid);
    fmt::print("{} is erased from this log. Merge it into any copies, and export again.\n", session.participant);
}

void mergeStudyLogs(const StudyLogOptions& options) {
    TerminalProgress progress;
    const MergeCounts counts = mergeLogs(options.study, options.others, progress);
    LogReader log(options.study);
    for (const std::string& clash : clashesAmong(log, selectedSessions(log, {}))) {
        progress.warn(clash);
    }
    progress.finish();
    fmt::print("{}\n", counts.summary());
}

void verifyStudyLog(const StudyLogOptions& options) {
    TerminalProgress progress;
    const Verification found = verifyLog(options.study, std::make_shared<StudyRenderer>()->images(progress), progress);
    progress.finish();
    fmt::print("{}\n", found.summary());
    found.requireNoMismatch();
}

} // namespace

void addStudyLogCommands(Command& study) {
    auto& options = study.keep<StudyLogOptions>();
    const auto add = [&](const char* name, const char* description, void (*action)(const StudyLogOptions&)) {
        Command command = studySubcommand(study, name, description, options.study);
        command.onRun([&options, action] {
            std::ignore = loadProtocol(options.study); // A mistyped folder must not read as an empty log.
            action(options);
        });
        return command;
    };
    const auto aboutParticipant = [&](Command command) {
        command.option("PARTICIPANT", options.participant, "A participant's code, or a session's UUID").required();
        return command;
    };

    add("sessions", "List the sessions in the log", listStudySessions);
    aboutParticipant(add("exclude", "Keep a session, but leave it out of results", excludeStudySession))
        .option("--reason TEXT", options.reason, "Why")
        .required();
    aboutParticipant(add("readmit", "Take back an exclusion", readmitStudySession));
    aboutParticipant(add("erase", "Remove a session from the log for good", eraseStudySession))
        .flag("--yes", options.confirmed, "Confirm it");
    add("backup", "Copy the log whole, even during a session",
        [](const StudyLogOptions& given) { backUpLog(given.study, given.copy); })
        .option("COPY", options.copy, "A new file")
        .required();
    add("merge", "Add other machines' sessions to the log", mergeStudyLogs)
        .option("OTHER", options.others, "Logs, or study folders")
        .required();
    add("verify", "Replay the log, and check each final rig and score", verifyStudyLog);
}

} // namespace matchlight
