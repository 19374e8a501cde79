#include "render/transfer/partition.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace matchlight {
namespace {

Cluster clusterOf(const std::vector<Site>& sites, std::uint32_t begin, std::uint32_t end) {
    Cluster cluster{begin, end};
    if (begin == end) {
        return cluster;
    }
    // Measuring from a member keeps the variance precise far from the origin.
    const Features origin = sites[begin].features;
    double weight = 0.0;
    std::array<double, origin.size()> sum{};
    std::array<double, origin.size()> squares{};
    for (const Site& site : std::span(sites).subspan(begin, end - begin)) {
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
        cluster.variance[k] = float(std::max(squares[k] / weight - mean * mean, 0.0));
    }
    return cluster;
}

} // namespace

Partition::Partition(std::vector<Site> unordered, std::size_t leafCount,
                     const std::function<Verdict(const Cluster&)>& judge, const Progress& progress)
    : sites(std::move(unordered)) {
    struct Candidate {
        float urgency;
        std::uint32_t cluster;
        std::uint32_t feature;

        auto operator<=>(const Candidate&) const = default;
    };
    std::priority_queue<Candidate> candidates;
    const auto addCluster = [&](std::uint32_t begin, std::uint32_t end) {
        const auto index = std::uint32_t(clusters.size());
        const Verdict verdict = judge(clusters.emplace_back(clusterOf(sites, begin, end)));
        finder.nodes.push_back({std::numeric_limits<float>::infinity(), index * 8, 0});
        if (verdict.urgency > 0.0f) {
            const auto feature = std::ranges::max_element(verdict.keenness) - verdict.keenness.begin();
            candidates.push({verdict.urgency, index, std::uint32_t(feature)});
        }
    };

    addCluster(0, std::uint32_t(sites.size()));
    while (!candidates.empty() && clusters.size() + 1 < 2 * leafCount) {
        progress.throwIfCancelled();
        const Candidate next = candidates.top();
        candidates.pop();
        const Cluster parent = clusters[next.cluster];
        const float threshold = parent.mean[next.feature];
        const auto above = std::ranges::partition(
            sitesOf(parent), [&](const Site& site) { return site.features[next.feature] <= threshold; });
        const std::uint32_t middle = parent.end - std::uint32_t(above.size());
        if (middle != parent.begin && middle != parent.end) {
            const auto firstChild = std::uint32_t(clusters.size());
            clusters[next.cluster].firstChild = firstChild;
            finder.nodes[next.cluster] = {threshold, firstChild * 8 + next.feature, 0};
            addCluster(parent.begin, middle);
            addCluster(middle, parent.end);
        }
    }
    std::uint32_t number = 0;
    for (const std::uint32_t leaf : leaves()) {
        finder.nodes[leaf].leaf = number++;
    }
}

std::vector<std::uint32_t> Partition::cut(std::size_t count) const {
    const std::size_t made = std::min(2 * count - 1, clusters.size());
    std::vector<std::uint32_t> members;
    for (std::uint32_t i = 0; i < made; ++i) {
        if (clusters[i].firstChild == 0 || clusters[i].firstChild >= made) {
            members.push_back(i);
        }
    }
    std::ranges::sort(members, {}, [&](std::uint32_t i) { return clusters[i].begin; });
    return members;
}

} // namespace matchlight
