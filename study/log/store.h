#pragma once

#include "study/log/database.h"
#include "study/log/records.h"

// Writing rows. Each call replaces what it finds, so that a write whose outcome is unknown can be repeated.
namespace matchlight {

void storeProtocol(Database& database, const std::string& fingerprint, const std::string& text);
void storeSession(Database& database, const SessionRecord& session);
void storeStep(Database& database, const std::string& session, const StepRecord& step);
void storeWorkingTime(Database& database, const std::string& session, int step, Duration workingTime);
void storeEvent(Database& database, const std::string& session, const LogEvent& event);
/// An empty answer takes back an earlier one.
void storeAnswer(Database& database, const std::string& session, int step, const std::string& item,
                 const std::string& answer);
void storeScore(Database& database, const std::string& session, const ScoreRecord& score);
void storeImage(Database& database, const std::string& session, int step, ImageRole role, const std::string& png);

} // namespace matchlight
