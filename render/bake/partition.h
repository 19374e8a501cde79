#pragma once

#include "core/base/progress.h"
#include "render/view/leaf_finder.h"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace matchlight {

struct Site {
    Features features;
    float weight;
    std::uint32_t source; ///< For the caller.
};

/// A node of a partition: a run of its sites.
struct Cluster {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t firstChild = 0; ///< The second follows it. Zero for a leaf.
    float weight = 0.0f;
    Features mean{};
    Features variance{};

    /// At the mean of the feature that is keenest to be split.
    [[nodiscard]] Divider dividerFor(const Features& keenness) const;
};

/// The weight, mean and variance of at least one site, or of anything derived from Site.
template <typename Member>
[[nodiscard]] Cluster clusterOf(std::span<const Member> sites) {
    Cluster cluster;
    // Measuring from a member keeps the variance precise far from the origin.
    const Features origin = sites.front().features;
    double weight = 0.0;
    std::array<double, origin.size()> sum{};
    std::array<double, origin.size()> squares{};
    for (const Site& site : sites) {
        weight += site.weight;
        for (std::size_t k = 0; k < origin.size(); ++k) {
            const double offset = site.features[k] - origin[k];
            sum[k] += site.weight * offset;
            squares[k] += site.weight * offset * offset;
        }
    }
    cluster.weight = float(weight);
    for (std::size_t k = 0; k < origin.size(); ++k) {
        const double mean = sum[k] / weight;
        cluster.mean[k] = origin[k] + float(mean);
        cluster.variance[k] = float(glm::max(squares[k] / weight - mean * mean, 0.0));
    }
    return cluster;
}

/// A binary tree over sites, grown by splitting the most urgent leaf.
struct Partition {
    struct Verdict {
        Divider divider;
        float urgency = 0.0f; ///< Zero keeps the cluster whole.
    };
    using Judge = std::function<Verdict(const Cluster&, std::span<const Site>)>;

    std::vector<Site> sites;       ///< Reordered.
    std::vector<Cluster> clusters; ///< The root first, then the rest in the order in which they were split off.
    LeafFinder finder;             ///< Leaves are numbered in the order of their sites.

    Partition(std::vector<Site> unordered, std::size_t leafCount, const Judge& judge, const Progress& progress);

    /// The clusters that were leaves when there were at most `count`, in the order of their sites.
    [[nodiscard]] std::vector<std::uint32_t> cut(std::size_t count) const;
    [[nodiscard]] std::vector<std::uint32_t> leaves() const { return cut(clusters.size()); }

    [[nodiscard]] std::span<Site> sitesOf(const Cluster& cluster) {
        return std::span(sites).subspan(cluster.begin, cluster.end - cluster.begin);
    }
};

} // namespace matchlight
