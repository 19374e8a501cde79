#pragma once

#include "core/base/vectors.h"

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace matchlight {

/// A position, a direction and two more numbers that tell points of a surface apart.
using Features = std::array<float, 8>;

[[nodiscard]] inline Features featuresOf(vec3 position, vec3 direction, float seventh, float eighth = 0.0f) {
    return {position.x, position.y, position.z, direction.x, direction.y, direction.z, seventh, eighth};
}
[[nodiscard]] inline vec3 threeFeatures(const Features& features, std::size_t first) {
    return {features[first], features[first + 1], features[first + 2]};
}
[[nodiscard]] inline vec3 positionPart(const Features& features) {
    return threeFeatures(features, 0);
}
[[nodiscard]] inline vec3 directionPart(const Features& features) {
    return threeFeatures(features, 3);
}

/// A plane in three neighbouring features. By default nothing is above it.
struct Divider {
    vec3 normal{0.0f};
    float threshold = std::numeric_limits<float>::infinity();
    std::uint32_t firstFeature = 0;

    [[nodiscard]] float heightOf(const Features& features) const {
        return dot(normal, threeFeatures(features, firstFeature)) - threshold;
    }
    [[nodiscard]] bool isAbove(const Features& features) const { return heightOf(features) > 0.0f; }
};

/// Finds the leaf of a partition in which any features fall.
struct LeafFinder {
    struct Node {
        Divider divider;
        std::uint32_t firstChild = 0; ///< A leaf is its own.
        std::uint32_t leaf = 0;

        [[nodiscard]] std::uint32_t childFor(const Features& features) const {
            return firstChild + std::uint32_t(divider.isAbove(features));
        }
    };

    std::vector<Node> nodes;

    /// Several at once hide each other's waits for memory.
    template <std::size_t Count>
    [[nodiscard]] std::array<std::uint32_t, Count> find(const std::array<Features, Count>& features) const {
        std::array<std::uint32_t, Count> at{};
        at.fill(commonAncestor(features));
        std::array<std::uint8_t, Count> moving{};
        for (std::size_t i = 0; i < Count; ++i) {
            moving[i] = std::uint8_t(i);
        }
        for (std::size_t count = Count; count > 0;) {
            std::size_t still = 0;
            for (std::size_t slot = 0; slot < count; ++slot) {
                const std::uint8_t i = moving[slot];
                const std::uint32_t next = nodes[at[i]].childFor(features[i]);
                moving[still] = i;
                still += std::size_t(next != at[i]);
                at[i] = next;
            }
            count = still;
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
            const auto& [normal, threshold, firstFeature] = nodes[at].divider;
            const vec3 a = normal * threeFeatures(lower, firstFeature);
            const vec3 b = normal * threeFeatures(upper, firstFeature);
            const bool allAbove = dot(min(a, b), vec3(1.0f)) > threshold;
            const bool anyAbove = dot(max(a, b), vec3(1.0f)) > threshold;
            if (allAbove != anyAbove || nodes[at].firstChild == at) {
                return at;
            }
            at = nodes[at].firstChild + std::uint32_t(allAbove);
        }
    }
};

} // namespace matchlight
