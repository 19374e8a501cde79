#include "study/statistics/distributions.h"
#include "study/statistics/tests.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchlight::statistics {
namespace {

constexpr std::size_t fewestForNormal = 50;
/// Means of equal ratings, summed in another order, differ by about this much and are still tied.
constexpr double tieTolerance = 1e-12;

struct Ranking {
    Sample ranks;         ///< From 1. Tied values share their mean rank.
    double tieTerm = 0.0; ///< The sum of t³ - t over the groups of t tied values.
};

Ranking rankValues(const Sample& values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });
    Ranking ranking{Sample(values.size())};
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        while (end < order.size() && values[order[end]] - values[order[first]] <= tieTolerance) {
            ++end;
        }
        for (std::size_t place = first; place < end; ++place) {
            ranking.ranks[order[place]] = double(first + end + 1) / 2.0;
        }
        ranking.tieTerm += std::pow(double(end - first), 3) - double(end - first);
    }
    return ranking;
}

/// `ways[s]` counts the arrangements whose statistic is s, and is symmetric.
double exactP(const Sample& ways, double statistic) {
    const auto nearerTail = std::ptrdiff_t(std::min(statistic, double(ways.size() - 1) - statistic));
    const double inTail = std::accumulate(ways.begin(), ways.begin() + nearerTail + 1, 0.0);
    return std::min(2.0 * inTail / std::accumulate(ways.begin(), ways.end(), 0.0), 1.0);
}

double normalP(double fromCentre, double variance) {
    return 2.0 * normalUpperTail(std::max(std::abs(fromCentre) - 0.5, 0.0) / std::sqrt(variance));
}

Sample signedRankWays(std::size_t count) {
    Sample ways(count * (count + 1) / 2 + 1);
    ways[0] = 1.0;
    for (std::size_t rank = 1; rank <= count; ++rank) {
        for (std::size_t sum = ways.size() - 1; sum >= rank; --sum) {
            ways[sum] += ways[sum - rank];
        }
    }
    return ways;
}

/// Counts the sets of `picked` ranks out of `count`, by how far their sum lies above the least.
Sample rankSumWays(std::size_t picked, std::size_t count) {
    const std::size_t least = picked * (picked + 1) / 2;
    std::vector<Sample> ways(picked + 1, Sample(least + picked * (count - picked) + 1));
    ways[0][0] = 1.0;
    for (std::size_t rank = 1; rank <= count; ++rank) {
        for (std::size_t size = picked; size > 0; --size) {
            for (std::size_t sum = rank; sum < ways[size].size(); ++sum) {
                ways[size][sum] += ways[size - 1][sum - rank];
            }
        }
    }
    return {ways[picked].begin() + std::ptrdiff_t(least), ways[picked].end()};
}

} // namespace

std::optional<TestResult> wilcoxonSignedRank(const Sample& differences) {
    Sample nonzero = differences;
    const bool hadZeros = std::erase_if(nonzero, [](double value) { return std::abs(value) <= tieTolerance; }) > 0;
    if (nonzero.empty()) {
        return std::nullopt;
    }
    Sample sizes(nonzero.size());
    std::ranges::transform(nonzero, sizes.begin(), [](double value) { return std::abs(value); });
    const auto [ranks, tieTerm] = rankValues(sizes);
    double positive = 0.0;
    for (std::size_t index = 0; index < nonzero.size(); ++index) {
        positive += nonzero[index] > 0.0 ? ranks[index] : 0.0;
    }
    const auto n = double(nonzero.size());
    const double centre = n * (n + 1.0) / 4.0;
    const double p = nonzero.size() < fewestForNormal && !hadZeros && tieTerm == 0.0
                         ? exactP(signedRankWays(nonzero.size()), positive)
                         : normalP(positive - centre, n * (n + 1.0) * (2.0 * n + 1.0) / 24.0 - tieTerm / 48.0);
    return TestResult{"Wilcoxon", {"V", positive}, {}, p, NamedValue{"r", positive / centre - 1.0}};
}

std::optional<TestResult> mannWhitney(const Sample& first, const Sample& second) {
    Sample all = first;
    all.insert(all.end(), second.begin(), second.end());
    const auto [ranks, tieTerm] = rankValues(all);
    const auto m = double(first.size());
    const auto n = double(second.size());
    const double u = std::accumulate(ranks.begin(), ranks.begin() + std::ssize(first), -m * (m + 1.0) / 2.0);
    const double spread = m * n / 12.0 * (m + n + 1.0 - tieTerm / ((m + n) * (m + n - 1.0)));
    if (!(spread > 0.0)) {
        return std::nullopt;
    }
    const double p = std::max(first.size(), second.size()) < fewestForNormal && tieTerm == 0.0
                         ? exactP(rankSumWays(first.size(), all.size()), u)
                         : normalP(u - m * n / 2.0, spread);
    return TestResult{"Mann-Whitney", {"U", u}, {}, p, NamedValue{"r", 2.0 * u / (m * n) - 1.0}};
}

std::optional<TestResult> friedman(const Subjects& subjects) {
    Sample rankSums(subjects.front().size());
    double tieTerm = 0.0;
    for (const Sample& subject : subjects) {
        const Ranking ranking = rankValues(subject);
        std::ranges::transform(rankSums, ranking.ranks, rankSums.begin(), std::plus());
        tieTerm += ranking.tieTerm;
    }
    const auto n = double(subjects.size());
    const auto k = double(rankSums.size());
    const double scale = n * k * (k + 1.0) - tieTerm / (k - 1.0);
    if (!(scale > 0.0)) {
        return std::nullopt;
    }
    const double chiSquared = 12.0 * (k - 1.0) * variance(rankSums) / scale;
    return TestResult{"Friedman",
                      {"χ²", chiSquared},
                      {k - 1.0},
                      chiSquaredUpperTail(chiSquared, k - 1.0),
                      NamedValue{"W", chiSquared / (n * (k - 1.0))}};
}

} // namespace matchlight::statistics
