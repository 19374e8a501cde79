#include "study/log/merge.h"

#include "study/log/curation.h"
#include "study/log/log_writer.h"
#include "study/log/schema.h"

#include <QTemporaryDir>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

/// How far a log has followed a session: its last event, and then the working time that has passed since.
struct Reach {
    int step = -1;
    std::int64_t sequence = -1;
    std::int64_t workingTime = 0;

    auto operator<=>(const Reach&) const = default;
};

Reach reachOf(Database& database, std::string_view schema, const std::string& session) {
    Reach reach;
    Query row = database.query(fmt::format("SELECT step, sequence, s.working_us FROM {0}.events JOIN {0}.steps s USING "
                                           "(session, step) WHERE session = ? ORDER BY step DESC, sequence DESC",
                                           schema),
                               session);
    if (row.step()) {
        row.read(reach.step, reach.sequence, reach.workingTime);
    }
    return reach;
}

/// One copy of a session is normally the beginning of the other, unless both were resumed.
void requireSameHistory(Database& database, const std::string& session, const Reach& shorter, const fs::path& other) {
    if (shorter.sequence >= 0 &&
        !database.find<int>("SELECT 1 FROM main.events JOIN other.events USING (session, step, sequence, time_us, "
                            "kind, value) WHERE session = ? AND step = ? AND sequence = ?",
                            session, shorter.step, shorter.sequence)) {
        throw Error("{}: session {} was continued differently there, so neither copy can stand for both",
                    other.string(), session);
    }
}

void mergeSessions(Database& database, const fs::path& other, MergeCounts& counts, const Progress& progress) {
    std::vector<std::string> sessions;
    for (Query row = database.query("SELECT session FROM other.sessions WHERE session NOT IN main.erasures "
                                    "ORDER BY session");
         row.step();) {
        sessions.push_back(row.next<std::string>());
    }
    for (std::size_t index = 0; index < sessions.size(); ++index) {
        progress.report("Merging", float(index) / float(sessions.size()));
        const std::string& session = sessions[index];
        const Reach ours = reachOf(database, "main", session);
        const Reach theirs = reachOf(database, "other", session);
        requireSameHistory(database, session, std::min(ours, theirs), other);
        if (theirs <= ours) {
            continue;
        }
        ++(ours.sequence < 0 ? counts.added : counts.advanced);
        database.run("REPLACE INTO main.sessions SELECT * FROM other.sessions WHERE session = ?", session);
        for (const std::string_view table : progressTables) {
            database.run(fmt::format("DELETE FROM main.{} WHERE session = ?", table), session);
            database.run(fmt::format("INSERT INTO main.{0} SELECT * FROM other.{0} WHERE session = ?", table), session);
        }
    }
}

// Nothing of an erased session is copied, not even to be deleted again.
// Where two machines have scored the same moment, the order of the merge must not decide which score stays.
constexpr const char* mergeTheRest = R"(
INSERT INTO main.protocols SELECT * FROM other.protocols WHERE true
    ON CONFLICT DO UPDATE SET text = min(text, excluded.text);
REPLACE INTO main.scores SELECT t.* FROM other.scores t LEFT JOIN main.scores o USING (session, step, sequence)
    WHERE session NOT IN main.erasures AND (o.rmse IS NULL OR
        (t.renderer, t.rmse, t.relmse, t.ssim, t.ciede2000, t.flip) <
        (o.renderer, o.rmse, o.relmse, o.ssim, o.ciede2000, o.flip));
INSERT INTO main.trial_images SELECT * FROM other.trial_images WHERE session NOT IN main.erasures
    ON CONFLICT DO UPDATE SET digest = min(digest, excluded.digest);
INSERT OR IGNORE INTO main.images SELECT * FROM other.images WHERE digest IN (SELECT digest FROM main.trial_images);
INSERT OR IGNORE INTO main.ratings SELECT * FROM other.ratings
    WHERE first_session NOT IN main.erasures AND second_session NOT IN main.erasures;
INSERT OR IGNORE INTO main.exclusions SELECT * FROM other.exclusions WHERE session NOT IN main.erasures;
)";

/// `other` is attached under that name for as long as `work` runs, which is as one transaction.
void withAttached(Database& database, const fs::path& other, const std::function<void()>& work) {
    database.run("ATTACH ? AS other", other.string());
    Transaction transaction(database);
    work();
    transaction.commit();
    database.run("DETACH other");
}

void mergeAttached(Database& database, const fs::path& name, MergeCounts& counts, const Progress& progress) {
    counts.erased +=
        database.find<int>("SELECT count(*) FROM main.sessions WHERE session IN other.erasures").value_or(0);
    database.run("INSERT OR IGNORE INTO main.erasures SELECT * FROM other.erasures");
    mergeSessions(database, name, counts, progress);
    database.execute(mergeTheRest);
    deleteErasedRows(database);
}

} // namespace

std::string MergeCounts::summary() const {
    return fmt::format("Sessions added: {}; brought up to date: {}; erased: {}.", added, advanced, erased);
}

MergeCounts mergeLogs(const fs::path& study, const std::vector<fs::path>& others, const Progress& progress) {
    const LogLock lock(study);
    // The others are first gathered in a scratch log. That checks them all before the study's is touched, and holds
    // up a running session only for as long as its log takes to copy.
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw Error("no temporary folder can be made: {}", scratch.errorString().toStdString());
    }
    const fs::path gatheredFile = scratch.filePath("gathered").toStdString();
    const fs::path snapshotFile = scratch.filePath("snapshot").toStdString();
    const auto takeSnapshot = [](const fs::path& log, const fs::path& file) {
        Database copy(file, Database::Mode::CreateIfMissing);
        copy.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
        openLogDatabase(log, Database::Mode::Existing).copyTo(copy);
        requireIntactLog(copy, log);
    };
    for (const fs::path& other : others) {
        progress.report("Reading the logs", float(&other - others.data()) / float(others.size()));
        const bool isFirst = &other == others.data();
        takeSnapshot(fs::is_directory(other) ? logFileOf(other) : other, isFirst ? gatheredFile : snapshotFile);
        if (!isFirst) {
            Database gathered(gatheredFile, Database::Mode::Existing);
            gathered.execute("PRAGMA synchronous = OFF");
            MergeCounts unused;
            withAttached(gathered, snapshotFile, [&] { mergeAttached(gathered, other, unused, progress); });
        }
    }

    MergeCounts counts;
    Database log = openLogDatabase(logFileOf(study), Database::Mode::CreateIfMissing);
    if (!others.empty()) {
        const fs::path name = others.size() == 1 ? others.front() : "one of the other logs";
        withAttached(log, gatheredFile, [&] { mergeAttached(log, name, counts, progress); });
    }
    if (counts.erased > 0) {
        log.execute("VACUUM");
    }
    return counts;
}

} // namespace matchlight
