#include "study/protocol/check.h"
#include "study/protocol/names.h"
#include "study/protocol/study.h"

#include <fmt/core.h>

namespace matchlight {
namespace {

void checkQuestionnaire(const Questionnaire& questionnaire, std::vector<Finding>& findings) {
    const auto fault = [&](const std::string& cause) {
        findings.push_back({Severity::Fault, fmt::format("questionnaire \"{}\": {}", questionnaire.id, cause)});
    };
    if (questionnaire.items.empty()) {
        fault("it has no questions");
    } else if (const auto mismatch = scoringMismatch(questionnaire)) {
        fault(*mismatch);
    }
    for (const Item& item : questionnaire.items) {
        if (item.prompt.empty()) {
            fault(fmt::format("question \"{}\" has no text", item.id));
        }
        if ((item.kind == ItemKind::Choice || item.kind == ItemKind::Ranking) && item.options.size() < 2) {
            fault(fmt::format("question \"{}\" needs at least two options", item.id));
        }
    }
}

/// Whether each of a participant's conditions gets the same mixture of task labels.
bool labelsAreEven(const Protocol& protocol, const Step& block) {
    std::set<std::multiset<std::pair<std::string, std::string>>> mixtures;
    for (const std::vector<std::string>& hand : dealTasks(protocol, block)) {
        std::multiset<std::pair<std::string, std::string>> mixture;
        for (const std::string& id : hand) {
            const auto& labels = findById(protocol.tasks, id)->labels;
            mixture.insert(labels.begin(), labels.end());
        }
        mixtures.insert(mixture);
    }
    return mixtures.size() == 1;
}

void checkBlockBalance(const Protocol& protocol, const Step& block, std::vector<Finding>& findings) {
    const auto note = [&](Severity severity, const std::string& cause) {
        findings.push_back({severity, fmt::format("block \"{}\": unbalanced: {}", block.id, cause)});
    };
    if (block.conditions.size() < 2) {
        return;
    }
    if (block.design == Design::Within && block.tasks.size() % block.conditions.size() != 0) {
        note(Severity::Fault, fmt::format("its {} tasks cannot be shared equally among {} conditions",
                                          block.tasks.size(), block.conditions.size()));
    } else if (block.design == Design::Within && !labelsAreEven(protocol, block)) {
        note(Severity::Warning, "its conditions get tasks with different labels; give it one task with each set of "
                                "labels for each condition");
    }
    if (const int cycle = balancedCycle(protocol, block); protocol.participants % cycle != 0) {
        note(Severity::Warning, fmt::format("its orders come out even for multiples of {} participants, but {} are "
                                            "planned",
                                            cycle, protocol.participants));
    }
}

void checkStep(const Protocol& protocol, std::size_t index, std::vector<Finding>& findings) {
    const Step& step = protocol.steps[index];
    const auto require = [&](bool present, std::string_view part) {
        if (!present) {
            findings.push_back({Severity::Fault, fmt::format("step {} ({}): it has no {}", index + 1,
                                                             nameIn(stepKindNames, step.kind), part)});
        }
    };
    switch (step.kind) {
    case StepKind::Block:
        checkBlockBalance(protocol, step, findings);
        [[fallthrough]];
    case StepKind::Training:
        return require(!step.tasks.empty(), "tasks");
    case StepKind::Questionnaire:
        return require(!step.questionnaire.empty(), "questionnaire");
    case StepKind::Consent:
    case StepKind::Instructions:
        return require(!step.text.empty(), "text");
    default:
        return;
    }
}

template <typename Entry>
void noteUnused(std::string_view noun, const std::vector<Entry>& entries, const std::set<std::string>& used,
                std::vector<Finding>& findings) {
    for (const Entry& entry : entries) {
        if (!used.contains(entry.id)) {
            findings.push_back({Severity::Warning, fmt::format("{} \"{}\": no step uses it", noun, entry.id)});
        }
    }
}

} // namespace

bool hasFault(const std::vector<Finding>& findings) {
    return std::ranges::count(findings, Severity::Fault, &Finding::severity) > 0;
}

std::vector<Finding> checkDesign(const Protocol& protocol) {
    std::vector<Finding> findings;
    if (protocol.steps.empty()) {
        findings.push_back({Severity::Fault, "the study has no steps"});
    }
    std::set<std::string> usedTasks;
    std::set<std::string> usedConditions;
    std::set<std::string> usedQuestionnaires;
    for (std::size_t index = 0; index < protocol.steps.size(); ++index) {
        const Step& step = protocol.steps[index];
        checkStep(protocol, index, findings);
        usedTasks.insert(step.tasks.begin(), step.tasks.end());
        usedConditions.insert(step.conditions.begin(), step.conditions.end());
        usedQuestionnaires.insert({step.questionnaire, step.afterTrial, step.afterCondition});
    }
    noteUnused("task", protocol.tasks, usedTasks, findings);
    noteUnused("condition", protocol.conditions, usedConditions, findings);
    noteUnused("questionnaire", protocol.questionnaires, usedQuestionnaires, findings);
    for (const Questionnaire& questionnaire : protocol.questionnaires) {
        if (usedQuestionnaires.contains(questionnaire.id)) {
            checkQuestionnaire(questionnaire, findings);
        }
    }
    return findings;
}

} // namespace matchlight
