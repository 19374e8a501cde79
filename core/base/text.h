#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace matchlight {

/// Changes ASCII letters only, so that no locale matters.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// As UTF-8, from UTF-8 or from what a byte-order mark announces. The mark is dropped.
[[nodiscard]] std::string decodeText(std::string bytes);

/// Each removes what it returns from the front of the text. A line comes without its LF.
[[nodiscard]] std::string_view takeLine(std::string_view& text);
[[nodiscard]] std::string_view takeWord(std::string_view& text);

/// The whole word as a number, in any locale. It may have a plus sign or a decimal comma.
[[nodiscard]] std::optional<double> numberIn(std::string_view word);

/// For a word that is not among the names: asks after the nearest, or lists them all if none is near.
[[nodiscard]] std::string suggestionFor(std::string_view word, std::span<const std::string_view> names);

/// The place of `word` in `names`, in any letter case.
[[nodiscard]] std::optional<std::size_t> indexOfName(std::string_view word, std::span<const std::string_view> names);

/// Such as: omni, spot or area
[[nodiscard]] std::string listAlternatives(std::span<const std::string_view> names);

} // namespace matchlight
