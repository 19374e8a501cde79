#include "study/protocol/plan.h"

#include <numeric>

namespace matchlight {
namespace {

int conditionCount(const Step& block) {
    return std::max(int(block.conditions.size()), 1);
}

/// Slots are first split between the groups of the between-subjects blocks, and orders vary within each group.
int betweenGroupCount(const Protocol& protocol) {
    int groups = 1;
    for (const Step& step : protocol.steps) {
        if (step.kind == StepKind::Block && step.design == Design::Between) {
            groups = std::lcm(groups, conditionCount(step));
        }
    }
    return groups;
}

/// Reads a number digit by digit, each in a base of its own, so that the choices made from it are fully crossed.
class SlotDigits {
public:
    explicit SlotDigits(int number) : rest_(number) {}

    int pick(int choices) {
        const int digit = rest_ % choices;
        rest_ /= choices;
        return digit;
    }
    std::vector<int> pickOrder(int length) {
        const auto square = williamsSquare(length);
        return square[pick(int(square.size()))];
    }

private:
    int rest_;
};

void planBlock(const Protocol& protocol, std::size_t source, int slot, std::vector<PlannedStep>& plan) {
    const Step& block = protocol.steps[source];
    const int conditions = conditionCount(block);
    SlotDigits digits(slot / betweenGroupCount(protocol));
    const std::vector<int> order =
        block.design == Design::Between ? std::vector{slot % conditions} : digits.pickOrder(conditions);
    const std::vector<std::vector<std::string>> hands = dealTasks(protocol, block);
    const int rotation = digits.pick(int(hands.size()));

    for (const int condition : order) {
        const std::string conditionId = block.conditions.empty() ? "" : block.conditions[condition];
        const std::vector<std::string>& tasks = hands[(condition + rotation) % hands.size()];
        if (tasks.empty()) {
            continue;
        }
        for (const int task : SlotDigits(digits).pickOrder(int(tasks.size()))) {
            plan.push_back({StepKind::Block, source, block.id, conditionId, tasks[task]});
            if (!block.afterTrial.empty()) {
                plan.push_back({StepKind::Questionnaire, source, block.id, conditionId, tasks[task], block.afterTrial});
            }
        }
        if (!block.afterCondition.empty()) {
            plan.push_back({StepKind::Questionnaire, source, block.id, conditionId, "", block.afterCondition});
        }
    }
}

} // namespace

std::vector<std::vector<int>> williamsSquare(int n) {
    std::vector<std::vector<int>> rows(n);
    for (int row = 0; row < n; ++row) {
        for (int place = 0; place < n; ++place) {
            const int zigzag = place % 2 == 1 ? (place + 1) / 2 : n - place / 2; // 0, 1, n - 1, 2, n - 2...
            rows[row].push_back((zigzag + row) % n);
        }
    }
    if (n > 1 && n % 2 == 1) {
        for (int row = 0; row < n; ++row) {
            std::vector<int> mirrored(rows[row].rbegin(), rows[row].rend());
            rows.push_back(std::move(mirrored));
        }
    }
    return rows;
}

std::vector<std::vector<std::string>> dealTasks(const Protocol& protocol, const Step& block) {
    std::vector<const Task*> tasks(block.tasks.size());
    std::ranges::transform(block.tasks, tasks.begin(),
                           [&](const std::string& id) { return findById(protocol.tasks, id); });
    std::ranges::stable_sort(tasks, {}, &Task::labels);
    std::vector<std::vector<std::string>> hands(block.design == Design::Within ? conditionCount(block) : 1);
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        hands[index % hands.size()].push_back(tasks[index]->id);
    }
    return hands;
}

std::vector<PlannedStep> planSession(const Protocol& protocol, int slot) {
    std::vector<PlannedStep> plan;
    for (std::size_t source = 0; source < protocol.steps.size(); ++source) {
        const Step& step = protocol.steps[source];
        if (step.kind == StepKind::Block) {
            planBlock(protocol, source, slot, plan);
        } else if (step.kind == StepKind::Training) {
            // With several conditions, the participant trains in the one that a between-subjects block gives them.
            const std::string condition = step.conditions.empty() ? "" : step.conditions[slot % conditionCount(step)];
            for (const std::string& task : step.tasks) {
                plan.push_back({.kind = step.kind, .source = source, .condition = condition, .task = task});
            }
        } else {
            plan.push_back({.kind = step.kind, .source = source, .questionnaire = step.questionnaire});
        }
    }
    return plan;
}

int balancedCycle(const Protocol& protocol, const Step& block) {
    const int conditions = conditionCount(block);
    const int orders = block.design == Design::Between ? 1 : int(williamsSquare(conditions).size());
    return betweenGroupCount(protocol) * orders * (block.design == Design::Within ? conditions : 1);
}

std::size_t machineOfSlot(const Protocol& protocol, int slot) {
    return std::size_t(slot % protocol.participants) * protocol.machines.size() / std::size_t(protocol.participants);
}

} // namespace matchlight
