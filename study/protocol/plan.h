#pragma once

#include "study/protocol/protocol.h"

namespace matchlight {

/// One screen of a session: a page, a questionnaire or a trial.
struct PlannedStep {
    StepKind kind{};        ///< Block stands for one of a block's trials.
    std::size_t source = 0; ///< The protocol's step that it comes from.
    std::string block;      ///< This and the next two also say what a block's questionnaire asks about.
    std::string condition;
    std::string task;
    std::string questionnaire;

    [[nodiscard]] bool isTrial() const { return kind == StepKind::Block || kind == StepKind::Training; }
    bool operator==(const PlannedStep&) const = default;
};

/// Orders of 0 to n - 1 in which each number takes each place, and follows each other number, equally often.
/// There are n of them, or 2n if n is odd and above 1.
[[nodiscard]] std::vector<std::vector<int>> williamsSquare(int n);

/// The sets of tasks that rotate against a block's conditions, with each label spread over them as evenly as can be.
/// There is one set unless the design is Within.
[[nodiscard]] std::vector<std::vector<std::string>> dealTasks(const Protocol& protocol, const Step& block);

/// What the participant in a slot does, in order. Slots count from 0.
[[nodiscard]] std::vector<PlannedStep> planSession(const Protocol& protocol, int slot);

/// After how many slots every order of a block's conditions has met every rotation of its tasks equally often.
[[nodiscard]] int balancedCycle(const Protocol& protocol, const Step& block);

/// The index of the machine that owns a slot. Each gets an unbroken run of the planned slots, so that its
/// participants cover the orders and machines are not confounded with them. Slots past the plan are dealt likewise.
[[nodiscard]] std::size_t machineOfSlot(const Protocol& protocol, int slot);

} // namespace matchlight
