#include "study/protocol/names.h"
#include "study/report/sections.h"

#include <fmt/ranges.h>

namespace matchlight {
namespace {

std::string countOf(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

template <typename Enum>
std::string listOfNames(Names names, const std::set<Enum>& values) {
    std::vector<std::string_view> words;
    std::ranges::transform(values, std::back_inserter(words), [&](Enum value) { return nameIn(names, value); });
    return words.empty() ? "none" : fmt::to_string(fmt::join(words, ", "));
}

std::string describeCondition(const Condition& condition) {
    const Restrictions& allowed = condition.allowed;
    const Restrictions all;
    constexpr std::array methods{
        "global illumination", "direct light only",
        "global illumination by progressive radiosity, which settles after each edit and is scored once settled"};
    std::vector<std::string> parts{methods.at(std::size_t(condition.method))};
    const auto note = [&](bool applies, std::string part) {
        if (applies) {
            parts.push_back(std::move(part));
        }
    };
    note(allowed.types != all.types, "light types: " + listOfNames(lightTypeNames, allowed.types));
    note(allowed.roles != all.roles, "roles: " + listOfNames(lightRoleNames, allowed.roles));
    note(allowed.tools != all.tools, "tools: " + listOfNames(toolNames, allowed.tools));
    note(!allowed.locked.empty(), "locked: " + listOfNames(parameterNames, allowed.locked));
    note(allowed.maxLights.has_value(), "at most " + countOf(allowed.maxLights.value_or(0), "light"));
    note(!allowed.mayAddAndDelete, "no lights added or deleted");
    note(!allowed.mayMoveProps, "props fixed");
    note(condition.showError, "error shown");
    return fmt::format("“{}” ({})", condition.id, fmt::join(parts, "; "));
}

std::string describeBlock(const Protocol& protocol, const Step& block) {
    constexpr std::array designs{"within subjects, in an order given by a Williams square and with the tasks rotated "
                                 "against them",
                                 "within subjects, in an order given by a Williams square and each with every task",
                                 "between subjects"};
    std::set<TaskKind> kinds;
    std::set<int> limits;
    for (const std::string& id : block.tasks) {
        const Task& task = *findById(protocol.tasks, id);
        kinds.insert(task.kind);
        if (task.timeLimit) {
            limits.insert(*task.timeLimit);
        }
    }
    std::vector<std::string> conditions;
    conditions.reserve(block.conditions.size());
    for (const std::string& id : block.conditions) {
        conditions.push_back(describeCondition(*findById(protocol.conditions, id)));
    }
    std::string text = fmt::format("Block “{}” had {} ({}{}).", block.id, countOf(block.tasks.size(), "task"),
                                   listOfNames(taskKindNames, kinds),
                                   limits.empty() ? "" : fmt::format("; limited to {} s", fmt::join(limits, " or ")));
    if (conditions.size() == 1) {
        text += fmt::format(" It ran under {}.", conditions.front());
    } else if (conditions.size() > 1) {
        text += fmt::format(" The conditions {} varied {}.", fmt::join(conditions, " and "),
                            designs.at(std::size_t(block.design)));
    }
    return text + ' ';
}

std::string describeParticipants(const Results& results, const Analysis& analysis) {
    std::map<std::string, std::size_t> leftOut;
    for (const ParticipantResult& participant : results.participants) {
        const SessionRecord& session = participant.session;
        if (session.exclusion && !participant.isCounted) {
            ++leftOut["excluded: " + *session.exclusion];
        } else if (session.status != SessionStatus::Completed) {
            ++leftOut[session.status == SessionStatus::Declined ? "declined" : "did not finish"];
        }
    }
    std::set<std::string> builds;
    std::set<std::string> devices;
    std::size_t simulated = 0;
    bool anyRadiosity = false;
    for (const ParticipantResult* participant : analysis.participants) {
        builds.insert(participant->session.apparatus.build);
        devices.insert(participant->session.apparatus.device);
        simulated += std::size_t(participant->session.kind == SessionKind::Simulated);
        for (const TrialResult& trial : participant->trials) {
            anyRadiosity = anyRadiosity || trial.record.start.method == LightingMethod::Radiosity;
        }
    }
    std::vector<std::string> reasons;
    reasons.reserve(leftOut.size());
    for (const auto& [reason, count] : leftOut) {
        reasons.push_back(fmt::format("{} {}", count, reason));
    }
    return fmt::format("{}{} completed the study{}. Matchlight {} rendered their edits by direct-to-indirect "
                       "transfer{} ({}). ",
                       countOf(analysis.participants.size(), "participant"),
                       simulated > 0 ? fmt::format(", {} of them simulated,", simulated) : "",
                       reasons.empty() ? "" : fmt::format("; others were left out ({})", fmt::join(reasons, "; ")),
                       fmt::join(builds, ", "), anyRadiosity ? " or, where a condition says so, by radiosity" : "",
                       fmt::join(devices, "; "));
}

} // namespace

Html methodsSection(const Results& results, const Analysis& analysis) {
    const auto& [revision, protocol] = *results.revisions.rbegin();
    std::string text = describeParticipants(results, analysis);
    for (const Step& step : protocol.steps) {
        text += step.kind == StepKind::Block ? describeBlock(protocol, step) : "";
    }
    text += fmt::format(
        "Working time ran from the first shown frame and left out pauses. Images were scored at {}×{} pixels on the "
        "CPU, after each gesture, as the RMSE of the displayed sRGB values against the reference. Training and skipped "
        "trials were left out, and a trial that timed out counts for its final image but not as a completion. Each "
        "participant's trials were averaged within a condition before testing. Tests were two-sided: t-tests and "
        "repeated-measures ANOVA with the Greenhouse-Geisser correction for errors and times, and rank tests for "
        "ratings, counts and shares. Holm's correction ran over all tests of a family. Equivalence was tested within "
        "{} standard deviations, with 90% intervals; all other intervals are at 95%.",
        protocol.imageSize.width, protocol.imageSize.height, equivalenceBound);
    return Html::element("h2", "Methods") + Html::element("p", text) +
           Html::element(R"(p class="note")", fmt::format("Generated from revision {} of the protocol.", revision));
}

} // namespace matchlight
