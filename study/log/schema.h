#pragma once

#include "study/log/database.h"

#include <array>

namespace matchlight {

inline constexpr int logVersion = 1;

[[nodiscard]] inline std::filesystem::path logFileOf(const std::filesystem::path& study) {
    return study / "log.sqlite";
}

/// Refuses a file that is not a log or is from a later release, and leaves it untouched.
[[nodiscard]] Database openLogDatabase(const std::filesystem::path& file, Database::Mode mode);

/// Reads every page, and throws an Error that gives the log this name if one is damaged.
void requireIntactLog(Database& database, const std::filesystem::path& name);

/// A log with no sessions, which is stored nowhere.
[[nodiscard]] Database emptyLogDatabase();

/// The tables in which a session writes as it goes. Each names it in a column `session`.
inline constexpr std::array<std::string_view, 4> progressTables{"steps", "trials", "events", "answers"};

} // namespace matchlight
