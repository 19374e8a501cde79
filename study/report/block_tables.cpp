#include "study/protocol/light_pairing.h"
#include "study/report/sections.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace matchlight {
namespace {

std::string pText(double p) {
    return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

std::string statisticText(const statistics::TestResult& result) {
    std::vector<std::string> degrees(result.degreesOfFreedom.size());
    std::ranges::transform(result.degreesOfFreedom, degrees.begin(), roundedText);
    return fmt::format("{}{} = {}", result.statistic.name,
                       degrees.empty() ? "" : fmt::format("({})", fmt::join(degrees, ", ")),
                       roundedText(result.statistic.value));
}

std::string effectText(const statistics::TestResult& result) {
    return result.effect ? fmt::format("{} = {}", result.effect->name, roundedText(result.effect->value)) : "";
}

std::vector<Html> headingsFor(const char* corner, const BlockAnalysis& block) {
    std::vector<Html> headings{corner};
    for (const std::string& condition : block.conditions) {
        headings.emplace_back(condition.empty() ? "all" : condition);
    }
    return headings;
}

} // namespace

std::string estimateText(const statistics::Estimate& estimate) {
    return estimate.lower == estimate.upper ? roundedText(estimate.value)
                                            : fmt::format("{} [{}, {}]", roundedText(estimate.value),
                                                          roundedText(estimate.lower), roundedText(estimate.upper));
}

Html findingsSection(const Analysis& analysis) {
    Html list;
    int tests = 0;
    int findings = 0;
    for (const BlockAnalysis& block : analysis.blocks) {
        for (const Measure& measure : block.measures) {
            for (const Comparison& comparison : measure.comparisons) {
                tests += int(comparison.family == TestFamily::Main && comparison.result);
                if (!comparison.isFinding() || !comparison.result) {
                    continue;
                }
                ++findings;
                const statistics::TestResult& result = *comparison.result;
                list += Html::element(
                    "li",
                    Html::element("strong", fmt::format("{}, {}: {}", block.id, measure.name, comparison.subject)) +
                        fmt::format("{}. {}, {}, {}, adjusted p {}{}.",
                                    result.estimate ? " = " + estimateText(*result.estimate) : "", result.test,
                                    statisticText(result), effectText(result), comparison.adjustedP < 0.001 ? "" : "= ",
                                    pText(comparison.adjustedP)));
            }
        }
    }
    const std::string summary =
        tests == 0 ? fmt::format("There are too few participants for statistical tests: each needs at least {} with "
                                 "complete and varying data. What follows only describes the data.",
                                 fewestToTest)
                   : fmt::format("Of {} main tests, {} significant at 0.05 after Holm's correction.", tests,
                                 findings == 1 ? "1 is" : fmt::format("{} are", findings));
    return Html::element("h2", "Findings") + Html::element("p", summary) + Html::element("ul", list);
}

Html descriptivesTable(const BlockAnalysis& block, const Measure& measure) {
    std::vector<std::vector<Html>> rows;
    for (const std::string& condition : block.conditions) {
        if (const statistics::Sample values = valuesOf(measure.meansUnder(condition)); !values.empty()) {
            rows.push_back({condition.empty() ? "all" : condition, std::to_string(values.size()),
                            estimateText(statistics::estimateMean(values)),
                            values.size() > 1 ? roundedText(std::sqrt(statistics::variance(values))) : ""});
        }
    }
    return Html::table({"Condition", "n", "Mean [95% CI]", "SD"}, rows);
}

Html testsTable(const Measure& measure) {
    constexpr std::array familyNames{"main", "check", "follow-up", "equivalence"};
    std::vector<std::vector<Html>> rows;
    Html notes;
    for (const Comparison& comparison : measure.comparisons) {
        if (const auto& result = comparison.result) {
            const std::string_view stress = comparison.isFinding() ? "strong" : "span";
            rows.push_back({Html::element(stress, comparison.subject), familyNames.at(std::size_t(comparison.family)),
                            result->test, std::to_string(comparison.participants), statisticText(*result),
                            result->estimate ? estimateText(*result->estimate) : "", effectText(*result),
                            pText(result->p), Html::element(stress, pText(comparison.adjustedP))});
        } else if (comparison.family == TestFamily::Main) {
            notes += Html::element(R"(p class="note")",
                                   comparison.participants < fewestToTest
                                       ? fmt::format("{}: too few participants to test ({} of the {} needed).",
                                                     comparison.subject, comparison.participants, fewestToTest)
                                       : fmt::format("{}: there is no variation to test.", comparison.subject));
        }
    }
    const std::vector<Html> headings{"Comparison",    "Family", "Test", "n",     "Statistic",
                                     "Estimate [CI]", "Effect", "p",    "Holm p"};
    return (rows.empty() ? Html() : Html::table(headings, rows)) + notes;
}

Html outcomesTable(const BlockAnalysis& block) {
    std::vector<std::vector<Html>> rows;
    const auto addRow = [&](const std::string& name, const TrialMeasure& value) {
        const Measure measure = measureTrials(block, name, false, value);
        if (std::ranges::any_of(measure.observations, [](const Observation& seen) { return seen.value != 0.0; })) {
            std::vector<Html>& row = rows.emplace_back(1, name);
            for (const std::string& condition : block.conditions) {
                const statistics::Sample means = valuesOf(measure.meansUnder(condition));
                row.emplace_back(means.empty() ? "" : roundedText(statistics::mean(means)));
            }
        }
    };
    addRow("Share of trials completed", [](const TrialResult& trial) { return trial.step.end == EndReason::Done; });
    addRow("Share timed out", [](const TrialResult& trial) { return trial.step.end == EndReason::Timeout; });
    addRow("Share interrupted", [](const TrialResult& trial) { return trial.step.interruptions > 0; });
    addRow("Gestures", &TrialResult::gestures);
    for (const auto& [name, field] : {std::pair("Final FLIP", &ImageMetrics::flip),
                                      {"Final SSIM", &ImageMetrics::ssim},
                                      {"Final CIEDE2000", &ImageMetrics::ciede2000}}) {
        addRow(name, [field = field](const TrialResult& trial) {
            return trial.finalError ? std::optional((*trial.finalError).*field) : std::nullopt;
        });
    }
    const auto addLights = [&](std::string_view kind, const std::function<bool(const Light*)>& counts) {
        addRow(fmt::format("Lights used: {}", kind), [&](const TrialResult& trial) {
            const std::optional<Rig>& rig = trial.record.final;
            return rig ? std::optional(double(std::ranges::count_if(shiningLights(*rig), counts))) : std::nullopt;
        });
    };
    for (std::size_t type = 0; type < lightTypeNames.size(); ++type) {
        addLights(lightTypeNames[type], [&](const Light* light) { return light->type == LightType(type); });
    }
    for (std::size_t role = 0; role < lightRoleNames.size(); ++role) {
        addLights(lightRoleNames[role], [&](const Light* light) { return light->role == LightRole(role); });
    }
    return Html::table(headingsFor("Mean over participants", block), rows);
}

Html balanceTables(const BlockAnalysis& block) {
    std::map<std::size_t, std::vector<std::string>> orders;
    std::map<std::string, std::map<std::string, int>> meetings;
    for (const auto& [participant, trial] : block.trials) {
        const PlannedStep& planned = trial->step.planned;
        if (orders[participant].empty() || orders[participant].back() != planned.condition) {
            orders[participant].push_back(planned.condition);
        }
        ++meetings[planned.task][planned.condition];
    }
    std::map<std::string, int> orderCounts;
    for (const auto& [participant, order] : orders) {
        ++orderCounts[fmt::to_string(fmt::join(order, " → "))];
    }
    std::vector<std::vector<Html>> orderRows;
    orderRows.reserve(orderCounts.size());
    for (const auto& [order, count] : orderCounts) {
        orderRows.push_back({order, std::to_string(count)});
    }
    std::vector<std::vector<Html>> taskRows;
    for (auto& [task, counts] : meetings) {
        std::vector<Html>& row = taskRows.emplace_back(1, task);
        for (const std::string& condition : block.conditions) {
            row.emplace_back(std::to_string(counts[condition]));
        }
    }
    return Html::element(R"(div class="beside")", Html::table({"Order of conditions", "Participants"}, orderRows) +
                                                      Html::table(headingsFor("Trials of each task", block), taskRows));
}

} // namespace matchlight
