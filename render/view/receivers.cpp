#include "render/view/receivers.h"

#include "render/base/parallel.h"
#include "render/view/view_points.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchlight {
namespace {

constexpr std::size_t tapCount = kernels::tapsPerSample;
constexpr std::size_t slopeCount = 6; // Position and direction.
using Slopes = std::array<float, slopeCount>;
using Weights = std::array<float, tapCount>;

/// Squared, in standard deviations.
inline float separation(const Features& a, const Features& b, const Features& variance) {
    float sum = 0.0f;
#pragma omp simd reduction(+ : sum)
    for (std::size_t k = 0; k < a.size(); ++k) {
        sum += kernels::square(a[k] - b[k]) / variance[k];
    }
    return sum;
}

float separation(const Receivers::Receiver& a, const Receivers::Receiver& b) {
    Features variance;
    std::ranges::transform(a.spread, b.spread, variance.begin(), std::plus());
    return separation(a.centre, b.centre, variance);
}

/// Bounds on a run of receivers, by which a search can pass it by.
struct ReceiverRun {
    static constexpr std::size_t length = 32;

    Features lower;
    Features upper;
    Features widest;

    explicit ReceiverRun(std::span<const Receivers::Receiver> run) : lower(run[0].centre), upper(lower), widest{} {
        for (const Receivers::Receiver& receiver : run) {
            for (std::size_t k = 0; k < lower.size(); ++k) {
                lower[k] = std::min(lower[k], receiver.centre[k]);
                upper[k] = std::max(upper[k], receiver.centre[k]);
                widest[k] = std::max(widest[k], receiver.spread[k]);
            }
        }
    }

    [[nodiscard]] float leastSeparation(const Receivers::Receiver& from) const {
        Receivers::Receiver nearest{{}, widest};
        for (std::size_t k = 0; k < lower.size(); ++k) {
            nearest.centre[k] = kernels::clamp(from.centre[k], lower[k], upper[k]);
        }
        return separation(from, nearest);
    }
};

Receivers::Neighbours neighboursOf(std::size_t self, std::span<const Receivers::Receiver> all,
                                   std::span<const ReceiverRun> runs) {
    std::array<std::pair<float, std::size_t>, Receivers::neighbourCount> nearest;
    nearest.fill({std::numeric_limits<float>::infinity(), self});
    // Its own run comes first, since finding near ones early rules out most of the rest.
    for (std::size_t step = 0; step < runs.size(); ++step) {
        const std::size_t run = (self / ReceiverRun::length + step) % runs.size();
        if (runs[run].leastSeparation(all[self]) >= nearest.front().first) {
            continue;
        }
        for (std::size_t i = run * ReceiverRun::length; i < std::min((run + 1) * ReceiverRun::length, all.size());
             ++i) {
            if (const float apart = separation(all[self], all[i]); apart < nearest.front().first) {
                std::ranges::pop_heap(nearest);
                nearest.back() = {apart, i};
                std::ranges::push_heap(nearest);
            }
        }
    }
    std::ranges::sort(nearest);
    Receivers::Neighbours neighbours{};
    std::ranges::transform(nearest, neighbours.begin(), [](const auto& entry) { return std::uint16_t(entry.second); });
    return neighbours;
}

/// Gauss-Jordan elimination, which needs no pivoting since the matrix is positive definite.
Slopes solve(std::array<Slopes, slopeCount> matrix, Slopes right) {
    for (std::size_t pivot = 0; pivot < slopeCount; ++pivot) {
        const float scale = 1.0f / matrix[pivot][pivot];
        const Slopes pivotRow = matrix[pivot];
        const float pivotRight = right[pivot];
        for (std::size_t row = 0; row < slopeCount; ++row) {
            const float factor = matrix[row][pivot] * scale;
            for (std::size_t k = 0; k < slopeCount; ++k) {
                matrix[row][k] = row == pivot ? pivotRow[k] * scale : matrix[row][k] - factor * pivotRow[k];
            }
            right[row] = row == pivot ? pivotRight * scale : right[row] - factor * pivotRight;
        }
    }
    return right;
}

/// Turns a weighted mean into a ridge regression, which follows gradients instead of flattening them in corners.
/// `offsets` are from the shaded point, in standard deviations.
Weights followSlopes(const Weights& weights, std::array<Slopes, tapCount> offsets) {
    const float ridge = 0.05f;
    Slopes mean{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        for (std::size_t k = 0; k < slopeCount; ++k) {
            mean[k] += weights[i] * offsets[i][k];
        }
    }
    std::array<Slopes, slopeCount> covariance{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        std::ranges::transform(offsets[i], mean, offsets[i].begin(), std::minus());
        for (std::size_t row = 0; row < slopeCount; ++row) {
            for (std::size_t k = 0; k < slopeCount; ++k) {
                covariance[row][k] += weights[i] * offsets[i][row] * offsets[i][k];
            }
        }
    }
    for (std::size_t k = 0; k < slopeCount; ++k) {
        covariance[k][k] += ridge;
    }
    const Slopes slopes = solve(covariance, mean);

    Weights corrections{};
    float total = 0.0f;
    for (std::size_t i = 0; i < tapCount; ++i) {
        corrections[i] = -weights[i] * std::inner_product(slopes.begin(), slopes.end(), offsets[i].begin(), 0.0f);
        total += std::abs(corrections[i]);
    }
    // Reaching far beyond the receivers would magnify their noise.
    const float trust = std::min(1.0f / (total + kernels::tiny), 1.0f);
    std::ranges::transform(weights, corrections, corrections.begin(),
                           [&](float weight, float correction) { return weight + trust * correction; });
    return corrections;
}

} // namespace

Features matteFeatures(const ViewPoint& point) {
    return featuresOf(point.position, point.normal, matteMark);
}

Features glossFeatures(const ViewPoint& point) {
    return featuresOf(point.position, reflect(-point.toEye, point.normal), std::sqrt(point.alpha));
}

float Receivers::separationOf(std::size_t first, std::size_t second) const {
    return separation(all[first], all[second]);
}

float Receivers::separationOf(std::size_t receiver, const Features& features) const {
    return separation(features, all[receiver].centre, all[receiver].spread);
}

void Receivers::link() {
    std::vector<ReceiverRun> runs;
    for (std::size_t first = 0; first < all.size(); first += ReceiverRun::length) {
        runs.emplace_back(std::span(all).subspan(first, std::min(ReceiverRun::length, all.size() - first)));
    }
    neighbours.resize(all.size());
    forEachIndex(all.size(), [&](std::size_t self) { neighbours[self] = neighboursOf(self, all, runs); });
}

Receivers::Taps Receivers::tapsAround(std::size_t home, const Features& features) const {
    const Neighbours& candidates = neighbours[home];
    std::array<float, neighbourCount> apart{};
    for (std::size_t i = 0; i < neighbourCount; ++i) {
        const Receiver& receiver = all[candidates[i]];
        // The index in the low bits breaks ties.
        const auto bits = std::bit_cast<std::uint32_t>(separation(features, receiver.centre, receiver.spread) + 1.0f);
        apart[i] = std::bit_cast<float>(std::uint32_t(bits - bits % neighbourCount + i));
    }
    // Sorting by counting has no branches to mispredict.
    std::array<std::uint32_t, neighbourCount> byRank{};
    for (std::uint32_t i = 0; i < neighbourCount; ++i) {
        std::uint32_t rank = 0;
#pragma omp simd reduction(+ : rank)
        for (std::size_t j = 0; j < neighbourCount; ++j) {
            rank += std::uint32_t(apart[j] < apart[i]);
        }
        byRank[rank] = i;
    }

    // A weight reaches zero just as its receiver gives way to the next, so the blend has no seams.
    const auto gaussian = [&](std::size_t rank) { return std::exp(0.5f * (apart[byRank[0]] - apart[byRank[rank]])); };
    const float cutoff = 0.999f * gaussian(tapCount);
    Weights weights{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        weights[i] = gaussian(i) - cutoff;
    }
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0f);
    Slopes scale{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        weights[i] /= total;
        for (std::size_t k = 0; k < slopeCount; ++k) {
            scale[k] += weights[i] * all[candidates[byRank[i]]].spread[k];
        }
    }
    std::ranges::transform(scale, scale.begin(), [](float variance) { return 1.0f / std::sqrt(variance); });
    std::array<Slopes, tapCount> offsets{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        for (std::size_t k = 0; k < slopeCount; ++k) {
            offsets[i][k] = (all[candidates[byRank[i]]].centre[k] - features[k]) * scale[k];
        }
    }
    weights = followSlopes(weights, offsets);

    Taps taps{};
    for (std::size_t i = 0; i < tapCount; ++i) {
        taps[i] = kernels::packTap(candidates[byRank[i]], weights[i]);
    }
    return taps;
}

} // namespace matchlight
