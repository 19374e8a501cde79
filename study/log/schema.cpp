#include "study/log/schema.h"

namespace matchlight {
namespace {

constexpr int logApplicationId = 0x4d4c4947; // "MLIG"

// A rollback journal, because write-ahead logging needs shared memory, which network drives lack, and leaves rows
// outside the file that people copy. Deleted rows are overwritten.
constexpr const char* logSettings = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

constexpr const char* logTables = R"(
CREATE TABLE protocols (fingerprint TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE sessions (
    session TEXT PRIMARY KEY, participant TEXT NOT NULL, kind TEXT NOT NULL, machine TEXT NOT NULL,
    slot INTEGER NOT NULL, seed INTEGER NOT NULL, language TEXT NOT NULL, protocol TEXT NOT NULL,
    build TEXT NOT NULL, backend TEXT NOT NULL, device TEXT NOT NULL, screen TEXT NOT NULL,
    status TEXT NOT NULL, started_at TEXT NOT NULL, ended_at TEXT);
CREATE TABLE steps (
    session TEXT, step INTEGER, kind TEXT NOT NULL, source INTEGER NOT NULL, block TEXT NOT NULL,
    condition TEXT NOT NULL, task TEXT NOT NULL, questionnaire TEXT NOT NULL,
    working_us INTEGER NOT NULL, end_reason TEXT, interruptions INTEGER NOT NULL,
    PRIMARY KEY (session, step)) WITHOUT ROWID;
CREATE TABLE trials (
    session TEXT, step INTEGER, scene_digest TEXT NOT NULL, start_rig TEXT NOT NULL, start_method TEXT NOT NULL,
    reference_rig TEXT, reference_method TEXT, final_rig TEXT, final_method TEXT,
    option_order TEXT NOT NULL, choice INTEGER,
    PRIMARY KEY (session, step));
CREATE TABLE events (
    session TEXT, step INTEGER, sequence INTEGER, time_us INTEGER NOT NULL, working_us INTEGER NOT NULL,
    kind TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, revision INTEGER, method TEXT,
    light_id INTEGER, light_index INTEGER, light_type TEXT, light_role TEXT, light_name TEXT, muted INTEGER,
    intensity REAL, red REAL, green REAL, blue REAL, x REAL, y REAL, z REAL,
    target_x REAL, target_y REAL, target_z REAL, inner_angle REAL, outer_angle REAL, width REAL, height REAL,
    direction_x REAL, direction_y REAL, direction_z REAL, angle REAL,
    PRIMARY KEY (session, step, sequence)) WITHOUT ROWID;
CREATE TABLE answers (
    session TEXT, step INTEGER, item TEXT, answer TEXT NOT NULL,
    PRIMARY KEY (session, step, item)) WITHOUT ROWID;
CREATE TABLE scores (
    session TEXT, step INTEGER, sequence INTEGER, working_us INTEGER NOT NULL, renderer TEXT NOT NULL,
    rmse REAL NOT NULL, relmse REAL NOT NULL, ssim REAL NOT NULL, ciede2000 REAL NOT NULL, flip REAL NOT NULL,
    PRIMARY KEY (session, step, sequence)) WITHOUT ROWID;
CREATE TABLE trial_images (
    session TEXT, step INTEGER, role TEXT, digest TEXT NOT NULL,
    PRIMARY KEY (session, step, role)) WITHOUT ROWID;
CREATE TABLE images (digest TEXT PRIMARY KEY, png BLOB NOT NULL);
CREATE TABLE ratings (
    judge TEXT, first_session TEXT, first_step INTEGER, second_session TEXT, second_step INTEGER,
    first_preferred INTEGER NOT NULL, rated_at TEXT,
    PRIMARY KEY (judge, first_session, first_step, second_session, second_step, rated_at)) WITHOUT ROWID;
CREATE TABLE exclusions (
    session TEXT, decided_at TEXT, reason TEXT, PRIMARY KEY (session, decided_at, reason)) WITHOUT ROWID;
CREATE TABLE erasures (session TEXT PRIMARY KEY) WITHOUT ROWID;
)";

void createTables(Database& database) {
    Transaction transaction(database);
    database.execute(logTables);
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", logApplicationId, logVersion));
    transaction.commit();
}

} // namespace

Database openLogDatabase(const std::filesystem::path& file, Database::Mode mode) {
    Database database(file, mode);
    // A program killed while it made its log leaves an empty file.
    if (database.find<int>("SELECT count(*) FROM sqlite_master") == 0) {
        if (mode == Database::Mode::Existing) {
            throw Error("{}: is not a Matchlight log: it is empty", file.string());
        }
        createTables(database);
    }
    if (database.find<int>("PRAGMA application_id") != logApplicationId) {
        throw Error("{}: is not a Matchlight log", file.string());
    }
    if (const int version = database.find<int>("PRAGMA user_version").value_or(0); version > logVersion) {
        throw Error("{}: is a log of version {}, from a newer Matchlight; this one reads up to version {}",
                    file.string(), version, logVersion);
    }
    database.execute(logSettings);
    return database;
}

void requireIntactLog(Database& database, const std::filesystem::path& name) {
    if (database.find<std::string>("PRAGMA quick_check(1)") != "ok") {
        throw Error("{}: is damaged; copy it again from the machine that wrote it, or use a backup", name.string());
    }
}

Database emptyLogDatabase() {
    Database database(":memory:", Database::Mode::CreateIfMissing);
    createTables(database);
    return database;
}

} // namespace matchlight
