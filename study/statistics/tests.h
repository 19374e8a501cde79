#pragma once

#include <optional>
#include <string>
#include <vector>

// Hypothesis tests, all two-sided, with the conventions of R's stats package. Each is empty where the data has no
// variation to test.
namespace matchlight::statistics {

using Sample = std::vector<double>;
using Subjects = std::vector<Sample>; ///< A row for each participant, and a column for each level.

/// A value with its 95% confidence interval.
struct Estimate {
    double value = 0.0;
    double lower = 0.0;
    double upper = 0.0;
};

struct NamedValue {
    std::string name;
    double value = 0.0;
};

struct TestResult {
    std::string test;
    NamedValue statistic;
    std::vector<double> degreesOfFreedom;
    double p = 1.0;
    std::optional<NamedValue> effect;
    std::optional<Estimate> estimate; ///< The difference of means, or the share of successes.
};

[[nodiscard]] double mean(const Sample& sample);
[[nodiscard]] double variance(const Sample& sample); ///< Unbiased.
/// By Student's t. The interval of a single value is that value.
[[nodiscard]] Estimate estimateMean(const Sample& sample);

[[nodiscard]] std::optional<TestResult> pairedT(const Sample& differences);
[[nodiscard]] std::optional<TestResult> welchT(const Sample& first, const Sample& second);
/// Two one-sided tests that the difference of means lies within `bound` either way. The interval is at 90%.
[[nodiscard]] std::optional<TestResult> pairedEquivalence(const Sample& differences, double bound);
[[nodiscard]] std::optional<TestResult> welchEquivalence(const Sample& first, const Sample& second, double bound);

// Exact for fewer than 50 values without ties or zeros; otherwise normal, with corrections for ties and continuity.
[[nodiscard]] std::optional<TestResult> wilcoxonSignedRank(const Sample& differences);
[[nodiscard]] std::optional<TestResult> mannWhitney(const Sample& first, const Sample& second);
[[nodiscard]] std::optional<TestResult> friedman(const Subjects& subjects);

// Degrees of freedom and p carry the Greenhouse-Geisser correction.
[[nodiscard]] std::optional<TestResult> repeatedMeasuresAnova(const Subjects& subjects);
struct TwoWayAnova {
    std::optional<TestResult> first;
    std::optional<TestResult> second;
    std::optional<TestResult> interaction;
};
/// Along a row, the second factor changes fastest.
[[nodiscard]] TwoWayAnova repeatedMeasuresAnova(const Subjects& subjects, std::size_t firstLevels);

/// Exact, with the Clopper-Pearson interval.
[[nodiscard]] TestResult binomialTest(int successes, int trials, double chance);

/// Holm's adjusted p-values, in the order given.
[[nodiscard]] Sample holm(const Sample& pValues);

} // namespace matchlight::statistics
