#pragma once

#include "study/results/results.h"
#include "study/statistics/tests.h"

namespace matchlight {

/// Below this no two-sided exact test can reach 0.05, so no p-value is given.
inline constexpr std::size_t fewestToTest = 6;
/// Differences within this many standard deviations count as equivalent.
inline constexpr double equivalenceBound = 0.5;

/// Holm's correction runs over each family, across the whole report.
enum class TestFamily : std::uint8_t {
    Main,        ///< Only these are called findings.
    Check,       ///< The same question asked by another test.
    FollowUp,    ///< Pairs among three or more levels.
    Equivalence, ///< Whether a difference is small.
};

struct Comparison {
    std::string subject; ///< Such as "global − direct".
    TestFamily family = TestFamily::Main;
    std::size_t participants = 0;                 ///< Between subjects, in the smaller group.
    std::optional<statistics::TestResult> result; ///< Empty with too few participants, or no variation.
    double adjustedP = 1.0;

    [[nodiscard]] bool isFinding() const { return family == TestFamily::Main && result && adjustedP < 0.05; }
};

struct Observation {
    std::size_t participant = 0;
    std::string condition;
    std::map<std::string, std::string> labels;
    double value = 0.0;
};

/// One thing that a block measures.
struct Measure {
    std::string name;
    bool isOrdinal = false; ///< If so, rank tests are the main ones.
    std::vector<Observation> observations;
    std::optional<double> chance; ///< What guessing would score.
    std::vector<Comparison> comparisons;

    /// Each participant's mean over the observations that count.
    [[nodiscard]] std::map<std::size_t, double> meansWhere(const std::function<bool(const Observation&)>& counts) const;
    [[nodiscard]] std::map<std::size_t, double> meansUnder(const std::string& condition) const;
};

struct CountedTrial {
    std::size_t participant = 0;
    const TrialResult* trial = nullptr;
};

struct BlockAnalysis {
    std::string id;
    Design design = Design::Within;
    std::vector<std::string> conditions; ///< A block without any has one, whose name is empty.
    std::vector<CountedTrial> trials;    ///< Those that the participant or the clock ended.
    std::vector<Measure> measures;
};

/// It points into the results that it was made from.
struct Analysis {
    std::vector<const ParticipantResult*> participants; ///< Those who completed their session.
    std::vector<BlockAnalysis> blocks;
};

[[nodiscard]] Analysis analyse(const Results& results);

using TrialMeasure = std::function<std::optional<double>(const TrialResult&)>;
/// An observation for each trial that has a value.
[[nodiscard]] Measure measureTrials(const BlockAnalysis& block, std::string name, bool isOrdinal,
                                    const TrialMeasure& value);
/// The measures of a block whose trials are filled in.
[[nodiscard]] std::vector<Measure> measuresOf(const BlockAnalysis& block,
                                              const std::vector<const ParticipantResult*>& participants);
/// The tests that suit the block's design: of its conditions, and of each label that varies among its tasks.
[[nodiscard]] std::vector<Comparison> compareConditions(const BlockAnalysis& block, const Measure& measure);

[[nodiscard]] statistics::Sample valuesOf(const std::map<std::size_t, double>& byParticipant);

} // namespace matchlight
