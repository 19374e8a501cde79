#include "study/report/analysis.h"

#include <ranges>

namespace matchlight {
namespace {

/// In the newest revision's order, and then whatever only older ones have.
std::vector<BlockAnalysis> blocksOf(const Results& results) {
    std::vector<BlockAnalysis> blocks;
    for (const auto& [number, protocol] : std::views::reverse(results.revisions)) {
        for (const Step& step : protocol.steps) {
            if (step.kind != StepKind::Block) {
                continue;
            }
            BlockAnalysis* block = findById(blocks, step.id);
            block = block != nullptr ? block : &blocks.emplace_back(step.id, step.design);
            for (const std::string& condition :
                 step.conditions.empty() ? std::vector<std::string>{""} : step.conditions) {
                if (std::ranges::count(block->conditions, condition) == 0) {
                    block->conditions.push_back(condition);
                }
            }
        }
    }
    return blocks;
}

void correctForMultiplicity(std::vector<BlockAnalysis>& blocks) {
    std::map<TestFamily, std::pair<std::vector<Comparison*>, statistics::Sample>> families;
    for (BlockAnalysis& block : blocks) {
        for (Measure& measure : block.measures) {
            for (Comparison& comparison : measure.comparisons) {
                if (comparison.result) {
                    families[comparison.family].first.push_back(&comparison);
                    families[comparison.family].second.push_back(comparison.result->p);
                }
            }
        }
    }
    for (const auto& [family, tests] : families) {
        const statistics::Sample adjusted = statistics::holm(tests.second);
        for (std::size_t index = 0; index < adjusted.size(); ++index) {
            tests.first[index]->adjustedP = adjusted[index];
        }
    }
}

} // namespace

std::map<std::size_t, double> Measure::meansWhere(const std::function<bool(const Observation&)>& counts) const {
    std::map<std::size_t, statistics::Sample> samples;
    for (const Observation& observation : observations) {
        if (counts(observation)) {
            samples[observation.participant].push_back(observation.value);
        }
    }
    std::map<std::size_t, double> means;
    for (const auto& [participant, sample] : samples) {
        means[participant] = statistics::mean(sample);
    }
    return means;
}

std::map<std::size_t, double> Measure::meansUnder(const std::string& condition) const {
    return meansWhere([&](const Observation& observation) { return observation.condition == condition; });
}

statistics::Sample valuesOf(const std::map<std::size_t, double>& byParticipant) {
    statistics::Sample values;
    for (const auto& [participant, value] : byParticipant) {
        values.push_back(value);
    }
    return values;
}

Analysis analyse(const Results& results) {
    Analysis analysis{.blocks = blocksOf(results)};
    for (const ParticipantResult& participant : results.participants) {
        if (!participant.isCounted || participant.session.status != SessionStatus::Completed) {
            continue;
        }
        for (const TrialResult& trial : participant.trials) {
            BlockAnalysis* const block = findById(analysis.blocks, trial.step.planned.block);
            if (block != nullptr && (trial.step.end == EndReason::Done || trial.step.end == EndReason::Timeout)) {
                block->trials.push_back({analysis.participants.size(), &trial});
            }
        }
        analysis.participants.push_back(&participant);
    }
    for (BlockAnalysis& block : analysis.blocks) {
        block.measures = measuresOf(block, analysis.participants);
        for (Measure& measure : block.measures) {
            std::ranges::move(compareConditions(block, measure), std::back_inserter(measure.comparisons));
        }
    }
    correctForMultiplicity(analysis.blocks);
    return analysis;
}

} // namespace matchlight
