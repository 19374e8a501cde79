#pragma once

#include "core/base/error.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

struct sqlite3;
struct sqlite3_stmt;

namespace matchlight {

/// Bytes that are stored as they are, where a string is stored as text.
struct Blob {
    std::string_view bytes;
};

/// A prepared statement in use. Parameters are bound, and a row's columns are read, from left to right.
class Query {
public:
    ~Query();
    Query(Query&& other) noexcept;
    Query& operator=(Query&&) = delete;

    template <typename... Values>
    Query& bind(const Values&... values) {
        (bindOne(values), ...);
        return *this;
    }

    /// Runs to the next row, and is false after the last.
    bool step();

    void skip(int columns = 1) { column_ += columns; }

    template <typename... Values>
    void read(Values&... values) {
        (readOne(values), ...);
    }
    template <typename Value>
    [[nodiscard]] Value next() {
        Value value{};
        readOne(value);
        return value;
    }

private:
    friend class Database;
    explicit Query(sqlite3_stmt* statement) : statement_(statement) {}

    void bindInteger(std::int64_t value);
    void bindOne(std::nullopt_t);
    void bindOne(double value);
    void bindOne(std::string_view text);
    void bindOne(Blob blob);
    void bindOne(const std::string& text) { bindOne(std::string_view(text)); }
    void bindOne(const char* text) { bindOne(std::string_view(text)); }
    void bindOne(std::chrono::microseconds time) { bindInteger(time.count()); }
    template <std::integral Integer>
    void bindOne(Integer value) {
        bindInteger(std::int64_t(value));
    }
    template <typename Value>
    void bindOne(const std::optional<Value>& value) {
        value ? bindOne(*value) : bindOne(std::nullopt);
    }

    [[nodiscard]] bool skipNull();
    [[nodiscard]] std::int64_t readInteger();
    void readOne(double& value);
    void readOne(std::string& bytes);
    void readOne(float& value) { value = float(next<double>()); }
    void readOne(std::chrono::microseconds& time) { time = std::chrono::microseconds(readInteger()); }
    template <std::integral Integer>
    void readOne(Integer& value) {
        value = Integer(readInteger());
    }
    template <typename Value>
    void readOne(std::optional<Value>& value) {
        value = skipNull() ? std::nullopt : std::optional(next<Value>());
    }

    sqlite3_stmt* statement_;
    int parameter_ = 0;
    int column_ = 0;
};

/// One connection to an SQLite file, for one thread at a time. Failures throw an Error that names the file.
class Database {
public:
    enum class Mode : std::uint8_t { Existing, CreateIfMissing };

    Database(const std::filesystem::path& path, Mode mode);

    void execute(const std::string& script);

    /// Statements are prepared once and kept, so one text cannot be in use twice at a time.
    template <typename... Values>
    [[nodiscard]] Query query(std::string_view sql, const Values&... values) {
        Query prepared = prepare(sql);
        prepared.bind(values...);
        return prepared;
    }
    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).step();
    }
    /// The first column of the first row.
    template <typename Value, typename... Values>
    [[nodiscard]] std::optional<Value> find(std::string_view sql, const Values&... values) {
        Query rows = query(sql, values...);
        return rows.step() ? rows.next<std::optional<Value>>() : std::nullopt;
    }

    /// Replaces the target's content with this database as it stands at one moment, even while another program
    /// writes to it.
    void copyTo(Database& target);

private:
    [[nodiscard]] Query prepare(std::string_view sql);

    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> statements_;
};

/// Everything between its construction and `commit` is stored whole or not at all.
class Transaction {
public:
    explicit Transaction(Database& database);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database* open_;
};

} // namespace matchlight
