#include "render/bake/partition.h"

#include <algorithm>
#include <queue>

namespace matchlight {

Divider Cluster::dividerFor(const Features& keenness) const {
    const auto feature = std::uint32_t(std::ranges::max_element(keenness) - keenness.begin());
    Divider divider{.threshold = mean[feature], .firstFeature = std::min<std::uint32_t>(feature, mean.size() - 3)};
    divider.normal[int(feature - divider.firstFeature)] = 1.0f;
    return divider;
}

Partition::Partition(std::vector<Site> unordered, std::size_t leafCount, const Judge& judge, const Progress& progress)
    : sites(std::move(unordered)) {
    std::vector<Divider> dividers;
    std::priority_queue<std::pair<float, std::uint32_t>> byUrgency;
    const auto addCluster = [&](std::uint32_t begin, std::uint32_t end) {
        const auto index = std::uint32_t(clusters.size());
        Cluster& cluster = clusters.emplace_back(clusterOf<Site>(std::span(sites).subspan(begin, end - begin)));
        cluster.begin = begin;
        cluster.end = end;
        const Verdict verdict = judge(cluster, sitesOf(cluster));
        finder.nodes.push_back({.firstChild = index});
        dividers.push_back(verdict.divider);
        if (verdict.urgency > 0.0f) {
            byUrgency.emplace(verdict.urgency, index);
        }
    };

    addCluster(0, std::uint32_t(sites.size()));
    while (!byUrgency.empty() && clusters.size() + 1 < 2 * leafCount) {
        progress.throwIfCancelled();
        const std::uint32_t index = byUrgency.top().second;
        byUrgency.pop();
        const Cluster parent = clusters[index];
        const Divider divider = dividers[index];
        const auto above =
            std::ranges::partition(sitesOf(parent), [&](const Site& site) { return !divider.isAbove(site.features); });
        const std::uint32_t middle = parent.end - std::uint32_t(above.size());
        if (middle != parent.begin && middle != parent.end) {
            clusters[index].firstChild = std::uint32_t(clusters.size());
            finder.nodes[index] = {divider, clusters[index].firstChild};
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
