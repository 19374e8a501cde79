#pragma once

#include "study/protocol/protocol.h"

#include <array>
#include <span>

// How the protocol, the log and the tables spell each enumerator. Stored files rely on these: add, but never rename.
namespace matchlight {

using Names = std::span<const std::string_view>;

inline constexpr std::array<std::string_view, 2> languageNames{"en", "cs"};
inline constexpr std::array<std::string_view, 4> itemKindNames{"scale", "choice", "ranking", "text"};
inline constexpr std::array<std::string_view, 4> scoringNames{"none", "sus", "raw_tlx", "ease"};
inline constexpr std::array<std::string_view, 4> taskKindNames{"matching", "open", "prediction", "free_choice"};
inline constexpr std::array<std::string_view, 7> stepKindNames{"consent", "instructions",  "training", "block",
                                                               "break",   "questionnaire", "debrief"};
inline constexpr std::array<std::string_view, 3> designNames{"within", "crossed", "between"};
inline constexpr std::array<std::string_view, 5> toolNames{"move", "place", "pool", "shadow", "highlight"};
inline constexpr std::array<std::string_view, 8> parameterNames{"type",      "role",  "position", "aim",
                                                                "intensity", "color", "cone",     "size"};
/// What a training hint can wait for: a change to a parameter, or one of five other actions.
inline constexpr std::array<std::string_view, 13> hintActionNames{
    "type", "role", "position", "aim", "intensity", "color", "cone", "size", "select", "add", "delete", "undo", "prop"};

template <typename Enum>
[[nodiscard]] constexpr std::string_view nameIn(Names names, Enum value) {
    return names[std::size_t(value)];
}

} // namespace matchlight
