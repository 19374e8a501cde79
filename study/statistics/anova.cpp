#include "study/statistics/distributions.h"
#include "study/statistics/tests.h"

#include <cmath>
#include <numeric>

// An effect is a set of orthonormal contrasts between a participant's cells. The means of the participants' contrast
// scores give the effect's sum of squares, and their scatter gives both its error term and its sphericity.
namespace matchlight::statistics {
namespace {

using Contrasts = std::vector<Sample>;

double dotProduct(const Sample& first, const Sample& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// Helmert's: each level against the mean of those before it.
Contrasts differencesAmong(std::size_t levels) {
    Contrasts contrasts;
    for (std::size_t level = 1; level < levels; ++level) {
        const double unit = 1.0 / std::sqrt(double(level * (level + 1)));
        Sample& weights = contrasts.emplace_back(level, unit);
        weights.push_back(-double(level) * unit);
        weights.resize(levels);
    }
    return contrasts;
}

Contrasts meanOver(std::size_t levels) {
    return {Sample(levels, 1.0 / std::sqrt(double(levels)))};
}

/// The Kronecker product.
Contrasts crossed(const Contrasts& first, const Contrasts& second) {
    Contrasts contrasts;
    for (const Sample& outer : first) {
        for (const Sample& inner : second) {
            Sample& weights = contrasts.emplace_back();
            for (std::size_t cell = 0; cell < outer.size() * inner.size(); ++cell) {
                weights.push_back(outer[cell / inner.size()] * inner[cell % inner.size()]);
            }
        }
    }
    return contrasts;
}

std::optional<TestResult> testEffect(const Subjects& subjects, const Contrasts& contrasts) {
    const auto n = double(subjects.size());
    double effect = 0.0;
    std::vector<Sample> residuals;
    for (const Sample& weights : contrasts) {
        Sample& scores = residuals.emplace_back();
        for (const Sample& subject : subjects) {
            scores.push_back(dotProduct(subject, weights));
        }
        const double centre = mean(scores);
        effect += n * centre * centre;
        for (double& score : scores) {
            score -= centre;
        }
    }
    double error = 0.0;
    double squaredScatter = 0.0;
    for (const Sample& row : residuals) {
        error += dotProduct(row, row);
        for (const Sample& column : residuals) {
            squaredScatter += std::pow(dotProduct(row, column), 2);
        }
    }
    if (!(error > 1e-20 * (effect + dotProduct(subjects.front(), subjects.front())))) {
        return std::nullopt;
    }
    const double f = effect * (n - 1.0) / error;
    const double degrees = error * error / squaredScatter; // The number of contrasts, times epsilon.
    return TestResult{"Repeated-measures ANOVA",
                      {"F", f},
                      {degrees, degrees * (n - 1.0)},
                      fisherUpperTail(f, degrees, degrees * (n - 1.0)),
                      NamedValue{"partial η²", effect / (effect + error)}};
}

} // namespace

std::optional<TestResult> repeatedMeasuresAnova(const Subjects& subjects) {
    return testEffect(subjects, differencesAmong(subjects.front().size()));
}

TwoWayAnova repeatedMeasuresAnova(const Subjects& subjects, std::size_t firstLevels) {
    const std::size_t secondLevels = subjects.front().size() / firstLevels;
    return {testEffect(subjects, crossed(differencesAmong(firstLevels), meanOver(secondLevels))),
            testEffect(subjects, crossed(meanOver(firstLevels), differencesAmong(secondLevels))),
            testEffect(subjects, crossed(differencesAmong(firstLevels), differencesAmong(secondLevels)))};
}

} // namespace matchlight::statistics
