#include "study/statistics/distributions.h"
#include "study/statistics/tests.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchlight::statistics {
namespace {

/// A difference of means, with all that a t-test needs to know of it.
struct MeanDifference {
    double value = 0.0;
    double standardError = 0.0;
    double degrees = 0.0;

    /// Equal values leave only rounding in the standard error.
    [[nodiscard]] bool isTestable() const { return standardError > 1e-12 * (1.0 + std::abs(value)); }

    [[nodiscard]] Estimate withConfidence(double level) const {
        const double margin = standardError * studentQuantile(0.5 + level / 2.0, degrees);
        return {value, value - margin, value + margin};
    }
};

MeanDifference pairedDifference(const Sample& differences) {
    const auto count = double(differences.size());
    return {mean(differences), std::sqrt(variance(differences) / count), count - 1.0};
}

MeanDifference welchDifference(const Sample& first, const Sample& second) {
    const double a = variance(first) / double(first.size());
    const double b = variance(second) / double(second.size());
    return {mean(first) - mean(second), std::sqrt(a + b),
            (a + b) * (a + b) / (a * a / double(first.size() - 1) + b * b / double(second.size() - 1))};
}

std::optional<TestResult> tTest(const char* name, const MeanDifference& difference, const NamedValue& effect) {
    if (!difference.isTestable()) {
        return std::nullopt;
    }
    const double t = difference.value / difference.standardError;
    return TestResult{name,
                      {"t", t},
                      {difference.degrees},
                      2.0 * studentUpperTail(std::abs(t), difference.degrees),
                      effect,
                      difference.withConfidence(0.95)};
}

std::optional<TestResult> twoOneSidedTests(const MeanDifference& difference, double bound) {
    if (!difference.isTestable()) {
        return std::nullopt;
    }
    const double t = (bound - std::abs(difference.value)) / difference.standardError; // Against the nearer bound.
    return TestResult{"Equivalence (TOST)",       {"t", t},
                      {difference.degrees},       studentUpperTail(t, difference.degrees),
                      NamedValue{"bound", bound}, difference.withConfidence(0.90)};
}

} // namespace

double mean(const Sample& sample) {
    return std::accumulate(sample.begin(), sample.end(), 0.0) / double(sample.size());
}

double variance(const Sample& sample) {
    const double centre = mean(sample);
    double squares = 0.0;
    for (const double value : sample) {
        squares += (value - centre) * (value - centre);
    }
    return squares / (double(sample.size()) - 1.0);
}

Estimate estimateMean(const Sample& sample) {
    return sample.size() < 2 ? Estimate{mean(sample), mean(sample), mean(sample)}
                             : pairedDifference(sample).withConfidence(0.95);
}

std::optional<TestResult> pairedT(const Sample& differences) {
    return tTest("Paired t", pairedDifference(differences),
                 {"dz", mean(differences) / std::sqrt(variance(differences))});
}

std::optional<TestResult> welchT(const Sample& first, const Sample& second) {
    const double spread = std::sqrt((variance(first) + variance(second)) / 2.0);
    return tTest("Welch t", welchDifference(first, second), {"d", (mean(first) - mean(second)) / spread});
}

std::optional<TestResult> pairedEquivalence(const Sample& differences, double bound) {
    return twoOneSidedTests(pairedDifference(differences), bound);
}

std::optional<TestResult> welchEquivalence(const Sample& first, const Sample& second, double bound) {
    return twoOneSidedTests(welchDifference(first, second), bound);
}

TestResult binomialTest(int successes, int trials, double chance) {
    // All outcomes that are no likelier than the one seen, allowing for rounding.
    const double seen = binomialProbability(successes, trials, chance) * (1.0 + 1e-7);
    double p = 0.0;
    for (int outcome = 0; outcome <= trials; ++outcome) {
        const double probability = binomialProbability(outcome, trials, chance);
        p += probability <= seen ? probability : 0.0;
    }
    const Estimate share{double(successes) / trials,
                         successes == 0 ? 0.0 : betaQuantile(0.025, successes, trials - successes + 1),
                         successes == trials ? 1.0 : betaQuantile(0.975, successes + 1, trials - successes)};
    return {"Binomial", {"k", double(successes)}, {}, std::min(p, 1.0), NamedValue{"expected", chance}, share};
}

Sample holm(const Sample& pValues) {
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return pValues[index]; });
    Sample adjusted(pValues.size());
    double highest = 0.0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        highest = std::max(highest, double(order.size() - rank) * pValues[order[rank]]);
        adjusted[order[rank]] = std::min(highest, 1.0);
    }
    return adjusted;
}

} // namespace matchlight::statistics
