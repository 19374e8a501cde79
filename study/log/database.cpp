#include "study/log/database.h"

#include <sqlite3.h>

#include <system_error>
#include <utility>

namespace matchlight {
namespace {

constexpr int busyTimeoutMs = 10'000;

void checkSqlite(sqlite3* connection, int result) {
    if (result == SQLITE_OK) {
        return;
    }
    std::string cause = sqlite3_errmsg(connection);
    if (const int number = sqlite3_system_errno(connection); (result & 0xff) == SQLITE_IOERR && number != 0) {
        cause += fmt::format(" ({})", std::generic_category().message(number));
    }
    throw Error("{}: {}", sqlite3_db_filename(connection, "main"), cause);
}

void checkSqlite(sqlite3_stmt* statement, int result) {
    checkSqlite(sqlite3_db_handle(statement), result);
}

} // namespace

Query::~Query() {
    sqlite3_reset(statement_);
}

Query::Query(Query&& other) noexcept
    : statement_(std::exchange(other.statement_, nullptr)), parameter_(other.parameter_), column_(other.column_) {}

bool Query::step() {
    column_ = 0;
    const int result = sqlite3_step(statement_);
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        checkSqlite(statement_, result);
    }
    return result == SQLITE_ROW;
}

void Query::bindInteger(std::int64_t value) {
    checkSqlite(statement_, sqlite3_bind_int64(statement_, ++parameter_, value));
}

void Query::bindOne(std::nullopt_t /*null*/) {
    checkSqlite(statement_, sqlite3_bind_null(statement_, ++parameter_));
}

void Query::bindOne(double value) {
    checkSqlite(statement_, sqlite3_bind_double(statement_, ++parameter_, value));
}

void Query::bindOne(std::string_view text) {
    const char* const characters = text.empty() ? "" : text.data(); // A null pointer would be stored as NULL.
    checkSqlite(statement_,
                sqlite3_bind_text64(statement_, ++parameter_, characters, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bindOne(Blob blob) {
    checkSqlite(statement_,
                sqlite3_bind_blob64(statement_, ++parameter_, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

bool Query::skipNull() {
    const bool isNull = sqlite3_column_type(statement_, column_) == SQLITE_NULL;
    column_ += int(isNull);
    return isNull;
}

std::int64_t Query::readInteger() {
    return sqlite3_column_int64(statement_, column_++);
}

void Query::readOne(double& value) {
    value = sqlite3_column_double(statement_, column_++);
}

void Query::readOne(std::string& bytes) {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
    bytes.assign(data, data + sqlite3_column_bytes(statement_, column_++));
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const std::filesystem::path& path, Mode mode) {
    // Even a reader asks for write access, which it needs to roll back the journal of a program that was killed.
    // SQLite falls back to reading where the file is protected.
    const int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (mode == Mode::CreateIfMissing ? SQLITE_OPEN_CREATE : 0);
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(path.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    if (result != SQLITE_OK) {
        throw Error("{}: cannot be opened: {}", path.string(),
                    std::generic_category().message(sqlite3_system_errno(connection)));
    }
    sqlite3_busy_timeout(connection, busyTimeoutMs);
}

void Database::execute(const std::string& script) {
    checkSqlite(connection_.get(), sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

Query Database::prepare(std::string_view sql) {
    auto kept = statements_.find(sql);
    if (kept == statements_.end()) {
        sqlite3_stmt* statement = nullptr;
        checkSqlite(connection_.get(),
                    sqlite3_prepare_v2(connection_.get(), sql.data(), int(sql.size()), &statement, nullptr));
        kept = statements_.emplace(sql, statement).first;
    }
    sqlite3_clear_bindings(kept->second.get());
    return Query(kept->second.get());
}

void Database::copyTo(Database& target) {
    sqlite3* const destination = target.connection_.get();
    sqlite3_backup* const backup = sqlite3_backup_init(destination, "main", connection_.get(), "main");
    if (backup == nullptr) {
        checkSqlite(destination, sqlite3_errcode(destination));
    }
    const int result = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (result != SQLITE_DONE) {
        throw Error("{}: cannot be copied: {}", sqlite3_db_filename(connection_.get(), "main"), sqlite3_errstr(result));
    }
}

Transaction::Transaction(Database& database) : open_(&database) {
    database.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (open_ == nullptr) {
        return;
    }
    try {
        open_->run("ROLLBACK");
    } catch (const Error&) { // After some failures SQLite has rolled back by itself.
    }
}

void Transaction::commit() {
    open_->run("COMMIT");
    open_ = nullptr;
}

} // namespace matchlight
