#pragma once

#include "study/log/records.h"

#include <filesystem>

// What a researcher can do to sessions once they have run. Each refuses while a session is running.
namespace matchlight {

/// Codes are the same whatever their letter case, the spaces round them and the way their accents were typed.
[[nodiscard]] std::string comparableCode(const std::string& participant);

/// By participant code or UUID. Throws an Error if there is none, or several.
[[nodiscard]] SessionRecord findSession(const std::filesystem::path& study, const std::string& codeOrUuid);

/// Keeps the data but leaves it out of results, and frees the slot.
void excludeSession(const std::filesystem::path& study, const std::string& session, const std::string& reason);
void readmitSession(const std::filesystem::path& study, const std::string& session);

/// Removes the data from the file's bytes. Only the UUID stays, so that no merge brings the rest back.
void eraseSession(const std::filesystem::path& study, const std::string& session);

/// Copies the log as it stands at one moment, even while a session is running. Never overwrites.
void backUpLog(const std::filesystem::path& study, const std::filesystem::path& copy);

class Database;
/// Deletes whatever belongs to an erased session, and then whatever no session needs.
void deleteErasedRows(Database& database);

} // namespace matchlight
