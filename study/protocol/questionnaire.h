#pragma once

#include "study/protocol/text.h"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace matchlight {

enum class ItemKind : std::uint8_t { Scale, Choice, Ranking, FreeText };

struct Item {
    std::string id;
    ItemKind kind = ItemKind::Scale;
    Text prompt;
    bool required = true;
    int points = 5; ///< Scale. Answers run from 1 to this.
    Text lowest;    ///< Scale. The words at each end.
    Text highest;
    std::vector<Text> options; ///< Choice, ranking.

    bool operator==(const Item&) const = default;
};

/// The formula that turns a questionnaire's scales, in their order, into one score.
enum class Scoring : std::uint8_t {
    None,
    Sus,    ///< Ten five-point scales, every second one worded negatively. 0 to 100.
    RawTlx, ///< The mean of six scales, each stretched over 0 to 100.
    Ease,   ///< The answer to one seven-point scale.
};

struct Questionnaire {
    std::string id;
    Text title;
    Scoring scoring = Scoring::None;
    std::vector<Item> items;

    bool operator==(const Questionnaire&) const = default;
};

/// By item. An answer is free text as typed, a scale's point, an option's number, or a ranking's option numbers from
/// first place to last. Numbers count from 1 and stand between spaces. An unanswered item is absent.
using Answers = std::map<std::string, std::string>;

[[nodiscard]] std::vector<int> numbersIn(std::string_view answer);
[[nodiscard]] std::string answerOf(const std::vector<int>& numbers);

/// Whether the answer is whole and within the item's range.
[[nodiscard]] bool accepts(const Item& item, std::string_view answer);
[[nodiscard]] bool isComplete(const Questionnaire& questionnaire, const Answers& answers);

/// Why the items do not suit the scoring, if they do not.
[[nodiscard]] std::optional<std::string> scoringMismatch(const Questionnaire& questionnaire);
/// Empty without a scoring, or while a scale is unanswered.
[[nodiscard]] std::optional<double> scoreOf(const Questionnaire& questionnaire, const Answers& answers);

/// The scales that a scoring needs, for a researcher to paste the instrument's official wording into.
[[nodiscard]] std::vector<Item> blankItemsFor(Scoring scoring);

} // namespace matchlight
