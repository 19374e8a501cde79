#pragma once

#include "study/protocol/protocol.h"

#include <filesystem>

namespace matchlight {

inline constexpr int protocolVersion = 1;

// Well above real use; the reader refuses more.
inline constexpr int mostParticipants = 100'000;
inline constexpr int mostSeconds = 86'400;
inline constexpr int mostScalePoints = 21;
inline constexpr std::size_t mostBlockTasks = 500;
inline constexpr std::size_t mostBlockConditions = 24;

[[nodiscard]] inline std::filesystem::path protocolFileOf(const std::filesystem::path& study) {
    return study / "study.json";
}

/// Refuses what is malformed or names an unknown task, condition or questionnaire. It takes what is merely
/// unfinished, so that a draft can be saved; checkStudy finds that.
[[nodiscard]] Protocol parseProtocol(std::string_view text, std::string_view source);
[[nodiscard]] std::string formatProtocol(const Protocol& protocol);

[[nodiscard]] Protocol loadProtocol(const std::filesystem::path& study);
/// Refuses a protocol that would not load again. If the earlier file holds typing that would be lost, as comments or
/// because it does not load, a copy of it is kept and returned.
std::optional<std::filesystem::path> saveProtocol(const std::filesystem::path& study, const Protocol& protocol);

/// Ids name files and table rows, so they hold only letters, digits, spaces, '-', '_' and '.', and begin with one of
/// the first two.
[[nodiscard]] bool isValidId(std::string_view id);
inline constexpr std::string_view validIdRule =
    "must start with a letter or digit, and hold at most 60 letters, digits, spaces, '-', '_' and '.'";

} // namespace matchlight
