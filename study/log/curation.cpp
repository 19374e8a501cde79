#include "study/log/curation.h"

#include "study/log/log_reader.h"
#include "study/log/log_writer.h"
#include "study/log/schema.h"

#include <QString>

namespace matchlight {
namespace {

/// Decisions are added and never changed, so that logs merge in any order. The latest counts, so a new one
/// is dated after the others even if they came from a machine whose clock runs ahead.
void decideExclusion(const std::filesystem::path& study, const std::string& session, const std::string& reason) {
    const LogLock lock(study);
    openLogDatabase(logFileOf(study), Database::Mode::Existing)
        .run("INSERT INTO exclusions SELECT ?1, max(?2, ifnull(strftime('%Y-%m-%dT%H:%M:%fZ', max(decided_at), "
             "'+0.001 seconds'), '')), ?3 FROM exclusions WHERE session = ?1",
             session, timestampNow(), reason);
}

} // namespace

std::string comparableCode(const std::string& participant) {
    return QString::fromStdString(participant)
        .simplified()
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .toStdString();
}

SessionRecord findSession(const std::filesystem::path& study, const std::string& codeOrUuid) {
    std::vector<SessionRecord> found = LogReader(study).sessions();
    std::erase_if(found, [&](const SessionRecord& session) {
        return session.uuid != codeOrUuid && comparableCode(session.participant) != comparableCode(codeOrUuid);
    });
    if (found.empty()) {
        throw Error("{}: holds no participant \"{}\"", logFileOf(study).string(), codeOrUuid);
    }
    if (found.size() > 1) {
        throw Error("{}: {} sessions have the code \"{}\"; name one by its UUID, which `study sessions` lists",
                    logFileOf(study).string(), found.size(), codeOrUuid);
    }
    return found.front();
}

void excludeSession(const std::filesystem::path& study, const std::string& session, const std::string& reason) {
    if (comparableCode(reason).empty()) {
        throw Error("an exclusion needs a reason");
    }
    decideExclusion(study, session, reason);
}

void readmitSession(const std::filesystem::path& study, const std::string& session) {
    decideExclusion(study, session, "");
}

void deleteErasedRows(Database& database) {
    std::vector<std::string_view> tables{"sessions", "scores", "trial_images", "exclusions"};
    tables.insert(tables.end(), progressTables.begin(), progressTables.end());
    for (const std::string_view table : tables) {
        database.execute(fmt::format("DELETE FROM {} WHERE session IN erasures", table));
    }
    database.execute("DELETE FROM ratings WHERE first_session IN erasures OR second_session IN erasures;"
                     "DELETE FROM images WHERE digest NOT IN (SELECT digest FROM trial_images);"
                     "DELETE FROM protocols WHERE fingerprint NOT IN (SELECT protocol FROM sessions)");
}

void eraseSession(const std::filesystem::path& study, const std::string& session) {
    const LogLock lock(study);
    Database database = openLogDatabase(logFileOf(study), Database::Mode::Existing);
    Transaction transaction(database);
    database.run("REPLACE INTO erasures VALUES (?)", session);
    deleteErasedRows(database);
    transaction.commit();
    database.execute("VACUUM"); // Rebalanced pages can keep stale copies of rows, which secure_delete misses.
}

void backUpLog(const std::filesystem::path& study, const std::filesystem::path& copy) {
    if (std::filesystem::exists(copy)) {
        throw Error("{}: already exists", copy.string());
    }
    Database log = openLogDatabase(logFileOf(study), Database::Mode::Existing);
    // By way of a local file, since a session must wait while its log is read, and the copy's drive may be slow.
    Database snapshot("", Database::Mode::CreateIfMissing);
    log.copyTo(snapshot);
    const std::filesystem::path partial = copy.string() + ".part"; // One cut short must not pass for a backup.
    std::filesystem::remove(partial);
    {
        Database target(partial, Database::Mode::CreateIfMissing);
        snapshot.copyTo(target);
    }
    std::filesystem::rename(partial, copy);
    requireIntactLog(snapshot, logFileOf(study)); // Last, since even a damaged log is worth a copy.
}

} // namespace matchlight
