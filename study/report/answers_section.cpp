#include "study/report/sections.h"

#include <fmt/core.h>

namespace matchlight {
namespace {

/// All that was said in one questionnaire, about one condition.
struct AskedOf {
    const Questionnaire* questionnaire = nullptr;
    bool isInBlock = false;
    std::vector<std::pair<std::size_t, const Answers*>> answers; ///< With the participant.

    /// The mean over participants of each one's own mean.
    [[nodiscard]] std::string meanText(const std::function<std::optional<double>(const Answers&)>& value) const {
        Measure measure;
        for (const auto& [participant, given] : answers) {
            if (const std::optional<double> found = value(*given)) {
                measure.observations.push_back({.participant = participant, .value = *found});
            }
        }
        const statistics::Sample means = valuesOf(measure.meansUnder(""));
        return means.empty() ? "no answers"
                             : fmt::format("{}, n = {}", estimateText(statistics::estimateMean(means)), means.size());
    }
};

std::vector<int> numbersFor(const Item& item, const Answers& answers) {
    const auto found = answers.find(item.id);
    return found != answers.end() && accepts(item, found->second) ? numbersIn(found->second) : std::vector<int>{};
}

Html optionsTable(const Item& item, const AskedOf& asked) {
    std::vector<std::vector<Html>> rows;
    for (int option = 1; option <= std::ssize(item.options); ++option) {
        const auto rank = [&](const Answers& answers) {
            const std::vector<int> order = numbersFor(item, answers);
            const auto place = std::ranges::find(order, option);
            return place == order.end() ? std::nullopt : std::optional(double(place - order.begin() + 1));
        };
        const auto chosen =
            std::ranges::count_if(asked.answers, [&](const auto& given) { return rank(*given.second) == 1.0; });
        rows.push_back({item.options[option - 1].in(Language::English),
                        item.kind == ItemKind::Choice ? std::to_string(chosen) : asked.meanText(rank)});
    }
    return Html::table({"Option", item.kind == ItemKind::Choice ? "Times chosen" : "Mean rank [95% CI]"}, rows);
}

Html itemSummary(const Item& item, const AskedOf& asked) {
    Html summary = Html::element("p", item.prompt.in(Language::English));
    if (item.kind == ItemKind::Scale) {
        const std::string mean = asked.meanText([&](const Answers& answers) {
            const std::vector<int> point = numbersFor(item, answers);
            return point.empty() ? std::nullopt : std::optional(double(point.front()));
        });
        return summary + Html::element("blockquote", fmt::format("From 1 to {}: {}", item.points, mean));
    }
    if (item.kind != ItemKind::FreeText) {
        return summary + optionsTable(item, asked);
    }
    for (const auto& [participant, answers] : asked.answers) {
        summary += answers->contains(item.id) ? Html::element("blockquote", answers->at(item.id)) : Html();
    }
    return summary;
}

} // namespace

Html answersSection(const Analysis& analysis) {
    std::map<std::string, AskedOf> groups;
    for (std::size_t index = 0; index < analysis.participants.size(); ++index) {
        const ParticipantResult& participant = *analysis.participants[index];
        for (const auto& [step, questionnaire, answers] : participant.questionnaires) {
            std::string name = questionnaire.id;
            for (const std::string& part : {step.planned.block, step.planned.condition}) {
                name += part.empty() ? "" : ", " + part;
            }
            // The same option's number may mean something else in another revision.
            if (groups.contains(name) && *groups[name].questionnaire != questionnaire) {
                name += fmt::format(" (revision {})", participant.revision);
            }
            AskedOf& group = groups.try_emplace(name, &questionnaire, !step.planned.block.empty()).first->second;
            group.answers.emplace_back(index, &answers);
        }
    }

    Html section;
    for (const auto& [name, asked] : groups) {
        const Questionnaire& questionnaire = *asked.questionnaire;
        // A block's scales and scores stand with its other measures.
        const auto isShownHere = [isInBlock = asked.isInBlock](const Item& item) {
            return !isInBlock || item.kind != ItemKind::Scale;
        };
        if (std::ranges::none_of(questionnaire.items, isShownHere)) {
            continue;
        }
        section += Html::element("h3", name);
        if (!asked.isInBlock && questionnaire.scoring != Scoring::None) {
            section += Html::element("p", "Score: " + asked.meanText([&](const Answers& answers) {
                return scoreOf(questionnaire, answers);
            }));
        }
        for (const Item& item : questionnaire.items) {
            section += isShownHere(item) ? itemSummary(item, asked) : Html();
        }
    }
    return section.empty() ? section : Html::element("h2", "Questionnaires") + section;
}

} // namespace matchlight
