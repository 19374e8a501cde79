#include "render/radiosity/reconstruction.h"

#include "core/base/parallel.h"
#include "render/bake/walls.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace matchlight {
namespace {

Receivers::Receiver receiverOf(const Element& element) {
    const float size = dot(element.spread, vec3(1.0f)) + 1e-12f;
    return {featuresOf(element.centre, element.normal, 0.0f),
            featuresOf(2.0f * element.spread + 0.1f * size, 2.0f * element.turning + 0.03f, 1.0f, 1.0f)};
}

/// Several tries, since a chair leg may stand in the way of one.
bool areInSight(const Stage& stage, const Exposure& first, const Exposure& second) {
    return !std::ranges::equal(first.lookouts, second.lookouts,
                               [&](auto a, auto b) { return !areConnected(stage, a, b); });
}

/// Replaces with `nobody` the neighbours whose light says nothing of the element's.
void dropStrangers(const Stage& stage, const Elements& elements, std::uint16_t self, std::uint16_t nobody,
                   Receivers::Neighbours& neighbours) {
    const auto exposureOf = [&](std::uint16_t element) -> const Exposure& { return elements.all[element].exposure; };
    const auto isOpen = [&](std::uint16_t element) { return exposureOf(element).share > 0.0f; };
    const bool anyOpen = std::ranges::any_of(neighbours, isOpen);
    bool metSelf = false; // A scene with few elements repeats it.
    for (std::uint16_t& other : neighbours) {
        const bool repeated = other == self && std::exchange(metSelf, true);
        // An element that seems shut away may still show through a chink, and then looks like what is around it.
        const bool akin = isOpen(other)
                              ? other == self || !isOpen(self) || areInSight(stage, exposureOf(self), exposureOf(other))
                              : !anyOpen;
        other = akin && !repeated ? other : nobody;
    }
}

} // namespace

Reconstruction::Reconstruction(const Stage& stage, const Elements& elements, const Progress& progress)
    : stage_(stage), elements_(elements), smoothing_(elements.all.size()), lonely_(elements.all.size()) {
    std::ranges::transform(elements.all, std::back_inserter(receivers_.all), receiverOf);
    receivers_.link();
    nearest_ = receivers_.neighbours;
    indexOpenElements(progress);
    receivers_.all.push_back({featuresOf({}, {}, 0.0f, 1e6f), featuresOf(vec3(1.0f), vec3(1.0f), 1.0f, 1.0f)});
    forEachIndex(elements.all.size(), [&](std::size_t self) {
        progress.throwIfCancelled();
        weighNeighbours(self);
    });
}

void Reconstruction::indexOpenElements(const Progress& progress) {
    std::vector<Site> sites;
    for (std::uint32_t i = 0; i < elements_.all.size(); ++i) {
        if (i == 0 || elements_.all[i].exposure.share > 0.0f) {
            sites.push_back({receivers_.all[i].centre, 1.0f, i});
        }
    }
    const auto judge = [](const Cluster& cluster, std::span<const Site> /*sites*/) -> Partition::Verdict {
        const vec3 moving = positionPart(cluster.variance);
        const vec3 turning = directionPart(cluster.variance) * 8.0f * dot(moving, vec3(1.0f));
        return {cluster.dividerFor(featuresOf(moving, turning, 0.0f)), cluster.weight - 1.0f};
    };
    Partition partition(std::move(sites), elements_.all.size(), judge, progress);
    for (const std::uint32_t leaf : partition.leaves()) {
        elementOfLeaf_.push_back(partition.sitesOf(partition.clusters[leaf]).front().source);
    }
    receivers_.finder = std::move(partition.finder);
}

void Reconstruction::weighNeighbours(std::size_t self) {
    const auto nobody = std::uint16_t(elements_.all.size());
    Receivers::Neighbours& neighbours = receivers_.neighbours[self];
    dropStrangers(stage_, elements_, std::uint16_t(self), nobody, neighbours);
    lonely_[self] = std::uint8_t(elements_.all[self].exposure.share == 0.0f ||
                                 neighbours.size() - std::ranges::count(neighbours, nobody) < 4);

    auto& weights = smoothing_[self];
    float openArea = 0.0f;
    for (std::size_t k = 0; k < neighbours.size(); ++k) {
        if (neighbours[k] != nobody) {
            const Element& other = elements_.all[neighbours[k]];
            weights[k] = other.area * std::exp(-0.65f * std::min(receivers_.separationOf(self, neighbours[k]), 40.0f));
            openArea += weights[k] * (other.exposure.share > 0.0f ? other.exposure.share : 1.0f);
        }
    }
    std::ranges::transform(weights, weights.begin(), [&](float weight) { return weight / openArea; });
}

Receivers::Taps Reconstruction::tapsAt(const Hit& hit, vec3 position, vec3 faceNormal, vec3 normal) const {
    // A scrap of surface can end up in an element that lies mostly elsewhere, and whose light is not its own.
    constexpr float farthestMember = 6.0f;
    std::uint32_t home = elements_.at(hit, -faceNormal);
    if (lonely_[home] != 0 || receivers_.separationOf(home, featuresOf(position, faceNormal, 0.0f)) > farthestMember) {
        home = fosterHomeOf(position, faceNormal).value_or(home);
    }
    return receivers_.tapsAround(home, featuresOf(position, normal, 0.0f));
}

std::optional<std::uint32_t> Reconstruction::fosterHomeOf(vec3 position, vec3 faceNormal) const {
    constexpr std::size_t tries = 6;
    const Features features = featuresOf(position, faceNormal, 0.0f);
    std::array<std::pair<float, std::uint32_t>, Receivers::neighbourCount> candidates;
    std::ranges::transform(
        nearest_[elementOfLeaf_[receivers_.finder.find<1>({features})[0]]], candidates.begin(),
        [&](std::uint32_t element) {
            return std::pair(lonely_[element] != 0 ? INFINITY : receivers_.separationOf(element, features), element);
        });
    std::ranges::partial_sort(candidates, candidates.begin() + tries);
    for (const auto& [separation, element] : std::span(candidates).first(tries)) {
        if (separation < 30.0f && areConnected(stage_, {position, kernels::packDirection(faceNormal)},
                                               elements_.all[element].exposure.lookouts[1])) {
            return element;
        }
    }
    return std::nullopt;
}

std::vector<vec4> Reconstruction::smoothed(std::span<const vec3> light) const {
    std::vector<vec4> result(receivers_.all.size(), vec4(0.0f));
    forEachRun(light.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t self = begin; self < end; ++self) {
            vec3 sum(0.0f);
            for (std::size_t k = 0; k < Receivers::neighbourCount; ++k) {
                sum += smoothing_[self][k] *
                       light[std::min<std::size_t>(receivers_.neighbours[self][k], light.size() - 1)];
            }
            result[self] = vec4(sum, 0.0f);
        }
    });
    return result;
}

vec3 blendedLight(const Receivers::Taps& taps, std::span<const vec4> smoothed) {
    vec3 sum(0.0f);
    for (const std::uint32_t tap : taps) {
        sum += kernels::tapWeight(tap) * vec3(smoothed[kernels::tapReceiver(tap)]);
    }
    return max(sum, 0.0f);
}

} // namespace matchlight
