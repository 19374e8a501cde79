#include "study/protocol/light_pairing.h"
#include "study/report/analysis.h"

#include <fmt/core.h>

#include <numeric>

namespace matchlight {
namespace {

std::optional<double> valueIf(bool applies, double value) {
    return applies ? std::optional(value) : std::nullopt;
}

Comparison countAgainstChance(std::string subject, int successes, std::size_t participants, double chance) {
    return {std::move(subject), TestFamily::Main, participants,
            participants < fewestToTest
                ? std::nullopt
                : std::optional(statistics::binomialTest(successes, int(participants), chance))};
}

/// How likely someone who guesses at trials with these chances is to get more right than `expected`.
double chanceOfExceeding(const statistics::Sample& chances, double expected) {
    statistics::Sample byCount{1.0};
    for (const double chance : chances) {
        byCount.push_back(0.0);
        for (std::size_t count = byCount.size(); count-- > 0;) {
            byCount[count] = byCount[count] * (1.0 - chance) + (count > 0 ? byCount[count - 1] * chance : 0.0);
        }
    }
    return std::accumulate(byCount.begin() + std::ptrdiff_t(expected) + 1, byCount.end(), 0.0);
}

/// A prediction that timed out with nothing picked is wrong.
Measure measurePredictions(const BlockAnalysis& block) {
    Measure measure = measureTrials(block, "Share of predictions right", true, [](const TrialResult& trial) {
        return valueIf(!trial.record.optionOrder.empty(), trial.record.choice == 1 ? 1.0 : 0.0);
    });
    std::map<std::size_t, statistics::Sample> chances;
    std::map<std::size_t, int> right;
    for (const auto& [participant, trial] : block.trials) {
        if (!trial->record.optionOrder.empty()) {
            chances[participant].push_back(1.0 / double(trial->record.optionOrder.size()));
            right[participant] += int(trial->record.choice == 1);
        }
    }
    // The participant is the unit, so the test counts people who beat guessing, and not right answers.
    int beaters = 0;
    statistics::Sample byLuck;
    statistics::Sample meanChances;
    for (const auto& [participant, own] : chances) {
        const double expected = std::accumulate(own.begin(), own.end(), 1e-9);
        beaters += int(right[participant] > expected);
        byLuck.push_back(chanceOfExceeding(own, expected));
        meanChances.push_back(statistics::mean(own));
    }
    if (!chances.empty()) {
        measure.chance = statistics::mean(meanChances);
        measure.comparisons.push_back(
            countAgainstChance("participants who beat guessing", beaters, chances.size(), statistics::mean(byLuck)));
    }
    return measure;
}

Measure measureFreeChoice(const BlockAnalysis& block) {
    Measure measure = measureTrials(block, "Share ending with global illumination", true, [](const TrialResult& trial) {
        const bool isOn = trial.record.final && trial.record.final->method != LightingMethod::Direct;
        return valueIf(trial.task.kind == TaskKind::FreeChoice, isOn ? 1.0 : 0.0);
    });
    statistics::Sample shares = valuesOf(measure.meansWhere([](const Observation&) { return true; }));
    std::erase(shares, 0.5);
    const auto preferring = std::ranges::count_if(shares, [](double share) { return share > 0.5; });
    measure.comparisons.push_back(
        countAgainstChance("participants who mostly did", int(preferring), shares.size(), 0.5));
    return measure;
}

void addQuestionnaireMeasures(const BlockAnalysis& block, std::size_t index, const ParticipantResult& participant,
                              std::vector<Measure>& measures) {
    for (const QuestionnaireResult& asked : participant.questionnaires) {
        const PlannedStep& about = asked.step.planned;
        if (about.block != block.id) {
            continue;
        }
        const auto trial = std::ranges::find_if(participant.trials, [&](const TrialResult& any) {
            return any.step.index + 1 == asked.step.index && !about.task.empty();
        });
        if (trial != participant.trials.end() && trial->step.end == EndReason::Skipped) {
            continue;
        }
        const auto observe = [&](const std::string& name, bool isOrdinal, double value) {
            auto measure = std::ranges::find(measures, name, &Measure::name);
            (measure == measures.end() ? measures.emplace_back(name, isOrdinal) : *measure)
                .observations.push_back({index, about.condition,
                                         trial == participant.trials.end() ? Task{}.labels : trial->task.labels,
                                         value});
        };
        const Questionnaire& questionnaire = asked.questionnaire;
        if (const std::optional<double> score = scoreOf(questionnaire, asked.answers)) {
            observe(fmt::format("Score on “{}”", questionnaire.id), questionnaire.scoring == Scoring::Ease, *score);
        }
        for (const Item& item : questionnaire.items) {
            if (questionnaire.scoring == Scoring::None && item.kind == ItemKind::Scale &&
                asked.answers.contains(item.id)) {
                observe(fmt::format("Rating “{}: {}” (1 to {})", questionnaire.id, item.id, item.points), true,
                        numbersIn(asked.answers.at(item.id)).at(0));
            }
        }
    }
}

} // namespace

Measure measureTrials(const BlockAnalysis& block, std::string name, bool isOrdinal, const TrialMeasure& value) {
    Measure measure{std::move(name), isOrdinal};
    for (const auto& [participant, trial] : block.trials) {
        if (const std::optional<double> found = value(*trial)) {
            measure.observations.push_back({participant, trial->step.planned.condition, trial->task.labels, *found});
        }
    }
    return measure;
}

std::vector<Measure> measuresOf(const BlockAnalysis& block, const std::vector<const ParticipantResult*>& participants) {
    std::vector<Measure> measures{
        measureTrials(block, "Final error (RMSE)", false,
                      [](const TrialResult& trial) {
                          return valueIf(trial.finalError.has_value(), trial.finalError.value_or(ImageMetrics{}).rmse);
                      }),
        measureTrials(block, "Seconds to completion", false,
                      [](const TrialResult& trial) {
                          return valueIf(trial.step.end == EndReason::Done && trial.record.isScored(),
                                         secondsIn(trial.step.workingTime));
                      }),
        measurePredictions(block),
        measureTrials(block, "Share of blind comparisons won", true,
                      [](const TrialResult& trial) {
                          return valueIf(trial.comparisons > 0, double(trial.wins) / std::max(trial.comparisons, 1));
                      }),
        measureTrials(block, "Lights used", true,
                      [](const TrialResult& trial) {
                          return valueIf(trial.task.kind == TaskKind::Open,
                                         double(shiningLights(trial.record.final.value_or(Rig{})).size()));
                      }),
        measureFreeChoice(block)};
    std::erase_if(measures, [](const Measure& measure) { return measure.observations.empty(); });
    for (std::size_t index = 0; index < participants.size(); ++index) {
        addQuestionnaireMeasures(block, index, *participants[index], measures);
    }
    return measures;
}

} // namespace matchlight
