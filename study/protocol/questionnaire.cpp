#include "study/protocol/questionnaire.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace matchlight {
namespace {

struct InstrumentShape {
    int scales = 0;
    int points = 0;
    bool anyPoints = false;
};

InstrumentShape shapeOf(Scoring scoring) {
    switch (scoring) {
    case Scoring::Sus:
        return {.scales = 10, .points = 5};
    case Scoring::RawTlx:
        return {.scales = 6, .points = 21, .anyPoints = true};
    case Scoring::Ease:
        return {.scales = 1, .points = 7};
    case Scoring::None:
        break;
    }
    return {};
}

std::vector<const Item*> scalesOf(const Questionnaire& questionnaire) {
    std::vector<const Item*> scales;
    for (const Item& item : questionnaire.items) {
        if (item.kind == ItemKind::Scale) {
            scales.push_back(&item);
        }
    }
    return scales;
}

} // namespace

std::vector<int> numbersIn(std::string_view answer) {
    std::vector<int> numbers;
    while (!answer.empty()) {
        const std::string_view word = answer.substr(0, answer.find(' '));
        const char* const end = word.data() + word.size();
        const auto [stop, failure] = std::from_chars(word.data(), end, numbers.emplace_back());
        if (failure != std::errc() || stop != end) {
            return {};
        }
        answer.remove_prefix(std::min(word.size() + 1, answer.size()));
    }
    return numbers;
}

std::string answerOf(const std::vector<int>& numbers) {
    return fmt::to_string(fmt::join(numbers, " "));
}

bool accepts(const Item& item, std::string_view answer) {
    if (item.kind == ItemKind::FreeText) {
        return answer.find_first_not_of(" \t\r\n") != std::string_view::npos;
    }
    const std::vector<int> numbers = numbersIn(answer);
    const std::set<int> distinct(numbers.begin(), numbers.end());
    const int highest = item.kind == ItemKind::Scale ? item.points : int(item.options.size());
    const std::size_t needed = item.kind == ItemKind::Ranking ? item.options.size() : 1;
    return numbers.size() == needed && distinct.size() == needed &&
           std::ranges::all_of(numbers, [&](int number) { return number >= 1 && number <= highest; });
}

bool isComplete(const Questionnaire& questionnaire, const Answers& answers) {
    return std::ranges::all_of(questionnaire.items, [&](const Item& item) {
        const auto answer = answers.find(item.id);
        return answer == answers.end() ? !item.required : accepts(item, answer->second);
    });
}

std::optional<std::string> scoringMismatch(const Questionnaire& questionnaire) {
    if (questionnaire.scoring == Scoring::None) {
        return std::nullopt;
    }
    const InstrumentShape shape = shapeOf(questionnaire.scoring);
    const std::vector<const Item*> scales = scalesOf(questionnaire);
    if (int(scales.size()) != shape.scales) {
        return fmt::format("its scoring needs {} scales, but it has {}", shape.scales, scales.size());
    }
    for (const Item* scale : scales) {
        if (!shape.anyPoints && scale->points != shape.points) {
            return fmt::format("its scoring needs scales of {} points, but \"{}\" has {}", shape.points, scale->id,
                               scale->points);
        }
    }
    return std::nullopt;
}

std::optional<double> scoreOf(const Questionnaire& questionnaire, const Answers& answers) {
    if (questionnaire.scoring == Scoring::None) {
        return std::nullopt;
    }
    const std::vector<const Item*> scales = scalesOf(questionnaire);
    double total = 0.0;
    for (std::size_t index = 0; index < scales.size(); ++index) {
        const auto answer = answers.find(scales[index]->id);
        if (answer == answers.end() || !accepts(*scales[index], answer->second)) {
            return std::nullopt;
        }
        const int point = numbersIn(answer->second).front();
        if (questionnaire.scoring == Scoring::Ease) {
            return point;
        }
        const double percent = 100.0 * (point - 1) / (scales[index]->points - 1);
        const bool reversed = questionnaire.scoring == Scoring::Sus && index % 2 == 1;
        total += reversed ? 100.0 - percent : percent;
    }
    return total / double(scales.size());
}

std::vector<Item> blankItemsFor(Scoring scoring) {
    const InstrumentShape shape = shapeOf(scoring);
    std::vector<Item> items;
    for (int number = 1; number <= shape.scales; ++number) {
        items.push_back({.id = fmt::format("q{}", number), .points = shape.points});
    }
    return items;
}

} // namespace matchlight
