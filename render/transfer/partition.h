#pragma once

#include "core/base/progress.h"
#include "core/base/vectors.h"

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace matchlight {

/// A position, a direction and two more numbers that tell points of a surface apart.
using Features = std::array<float, 8>;

[[nodiscard]] inline Features featuresOf(vec3 position, vec3 direction, float seventh, float eighth = 0.0f) {
    return {position.x, position.y, position.z, direction.x, direction.y, direction.z, seventh, eighth};
}
[[nodiscard]] inline vec3 positionPart(const Features& features) {
    return {features[0], features[1], features[2]};
}
[[nodiscard]] inline vec3 directionPart(const Features& features) {
    return {features[3], features[4], features[5]};
}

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
};

/// Finds the leaf of a partition in which any features fall.
struct LeafFinder {
    struct Node {
        float threshold;    ///< Infinite for a leaf, which is its own first child.
        std::uint32_t link; ///< The first child x 8 + the feature to test.
        std::uint32_t leaf;

        [[nodiscard]] std::uint32_t childFor(const Features& features) const {
            return link / 8 + std::uint32_t(features[link % 8] > threshold);
        }
    };

    std::vector<Node> nodes;

    /// Several at once hide each other's waits for memory.
    template <std::size_t Count>
    [[nodiscard]] std::array<std::uint32_t, Count> find(const std::array<Features, Count>& features) const {
        std::array<std::uint32_t, Count> at;
        at.fill(commonAncestor(features));
        for (std::uint32_t moved = 1; moved != 0;) {
            moved = 0;
            for (std::size_t i = 0; i < Count; ++i) {
                const std::uint32_t next = nodes[at[i]].childFor(features[i]);
                moved |= next ^ at[i];
                at[i] = next;
            }
        }
        for (std::uint32_t& index : at) {
            index = nodes[index].leaf;
        }
        return at;
    }

private:
    /// Near points share most of their way down, which then is walked once.
    template <std::size_t Count>
    [[nodiscard]] std::uint32_t commonAncestor(const std::array<Features, Count>& features) const {
        Features lower = features[0];
        Features upper = features[0];
        for (const Features& point : features) {
            for (std::size_t k = 0; k < point.size(); ++k) {
                lower[k] = glm::min(lower[k], point[k]);
                upper[k] = glm::max(upper[k], point[k]);
            }
        }
        for (std::uint32_t at = 0;;) {
            const Node& node = nodes[at];
            const std::uint32_t next = node.childFor(lower);
            if (next == at || next != node.childFor(upper)) {
                return at;
            }
            at = next;
        }
    }
};

/// A k-d tree over sites, grown by splitting the most urgent leaf at its mean.
struct Partition {
    struct Verdict {
        Features keenness; ///< The keenest feature is split.
        float urgency;     ///< Zero keeps the cluster whole.
    };

    std::vector<Site> sites;       ///< Reordered.
    std::vector<Cluster> clusters; ///< The root first, then the rest in the order in which they were split off.
    LeafFinder finder;             ///< Leaves are numbered in the order of their sites.

    Partition(std::vector<Site> unordered, std::size_t leafCount, const std::function<Verdict(const Cluster&)>& judge,
              const Progress& progress);

    /// The clusters that were leaves when there were at most `count`, in the order of their sites.
    [[nodiscard]] std::vector<std::uint32_t> cut(std::size_t count) const;
    [[nodiscard]] std::vector<std::uint32_t> leaves() const { return cut(clusters.size()); }

    [[nodiscard]] std::span<Site> sitesOf(const Cluster& cluster) {
        return std::span(sites).subspan(cluster.begin, cluster.end - cluster.begin);
    }
};

} // namespace matchlight
