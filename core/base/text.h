#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace matchlight {

/// Changes ASCII letters only, so that no locale matters.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// The candidate that the fewest typing slips turn into `word`. Empty if none is near.
[[nodiscard]] std::optional<std::string_view> nearestWord(std::string_view word,
                                                          std::span<const std::string_view> candidates);

/// The place of `word` in `names`, in any letter case.
[[nodiscard]] std::optional<std::size_t> indexOfName(std::string_view word, std::span<const std::string_view> names);

/// Such as: omni, spot or area
[[nodiscard]] std::string listAlternatives(std::span<const std::string_view> names);

} // namespace matchlight
