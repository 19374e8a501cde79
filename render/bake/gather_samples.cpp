#include "render/bake/gather_samples.h"

#include "render/bake/walls.h"
#include "render/rays/coherent_order.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace matchlight {
namespace {

/// What a site of the partition does not hold.
struct Landing {
    kernels::PatchPoint point;
    std::uint32_t albedo;
};

struct Landings {
    std::vector<Site> sites;
    std::vector<Landing> details; ///< By a site's source.
};

/// Follows paths from the receivers. They ignore albedo, so later bounces spread evenly over all that can be reached.
Landings landPaths(const Stage& stage, const PatchFinder& finder, const ReceiverLayout& layout, std::size_t count,
                   const Phase& phase) {
    constexpr std::size_t batchSize = 4096;
    constexpr float survival = 0.4f;
    constexpr std::size_t triesPerLanding = 4; // Outdoors, most rays escape.
    std::vector<double> importanceUpTo(layout.importance.size());
    std::inclusive_scan(layout.importance.begin(), layout.importance.end(), importanceUpTo.begin(), std::plus(), 0.0);

    const std::size_t batches = count / batchSize;
    Landings landings{std::vector<Site>(batches * batchSize), std::vector<Landing>(batches * batchSize)};
    phase.forEach(batches, [&](std::size_t batch) {
        Random random(batch, 1);
        std::size_t landed = 0;
        std::optional<Gaze> gaze;
        for (std::size_t tries = 0; landed < batchSize && tries < triesPerLanding * batchSize; ++tries) {
            if (!gaze) {
                // A batch keeps to its own part of the view, whose rays share the cache.
                const double pick = (double(batch) + random.share()) / double(batches) * importanceUpTo.back();
                const auto receiver = std::upper_bound(importanceUpTo.begin(), importanceUpTo.end() - 1, pick);
                gaze = layout.gazes[receiver - importanceUpTo.begin()][random.below(raysPerPacket)];
            }
            const Ray ray{gaze->origin, gaze->lobe.sample(kernels::discPoint(random.point())).direction};
            gaze.reset();
            if (const Hit hit = stage.throughGlass(ray, stage.cast(ray), random)) {
                const SurfacePoint point = stage.surfaceAt(hit, ray.direction);
                const auto index = std::uint32_t(batch * batchSize + landed++);
                landings.sites[index] = {finder.featuresAt(ray, hit), 1.0f, index};
                landings.details[index] = {{point.position, kernels::packDirection(point.normal)},
                                           kernels::packTint(matteAlbedo(stage.finishAt(point)))};
                if (random.share() < survival) {
                    gaze = {point.position, Lobe::matte(point.normal)};
                }
            }
        }
    });
    std::erase_if(landings.sites, [](const Site& site) { return site.weight == 0.0f; });
    if (landings.sites.empty()) {
        // Nothing in view can see another surface. One black patch keeps every later step ordinary.
        const vec3 corner = stage.scene().mesh->bounds.upper;
        landings.sites.push_back({featuresOf(corner, {0.0f, 1.0f, 0.0f}, 0.0f), 1.0f, 0});
        landings.details[0] = {{corner, kernels::packDirection({0.0f, 1.0f, 0.0f})}, 0};
    }
    return landings;
}

/// The top of the tree divides space, so that every node is compact. Below that, surfaces that face differently or
/// differ in brightness part first, so that light does not pass from one to the other.
Partition::Verdict judgePatch(const Stage& stage, const Cluster& cluster, std::span<const Site> sites,
                              float landingCount) {
    const float size = dot(positionPart(cluster.variance), vec3(1.0f));
    const float sorting = cluster.weight > landingCount / 128.0f ? 0.1f : 1.0f;
    const vec3 turning = 6.0f * directionPart(cluster.variance);
    const Features keenness = featuresOf(positionPart(cluster.variance) / (size + kernels::tiny), sorting * turning,
                                         sorting * 3.0f * cluster.variance[6]);
    // By landings alone, places that the camera hardly needs would get patches too large for a bright light there.
    const float urgency = cluster.weight * std::sqrt(size) * (1.0f + dot(turning, vec3(1.0f)));
    const Divider divider = cluster.dividerFor(keenness);
    if (const auto wall = divider.firstFeature < 3 ? wallAcross(stage, cluster, sites) : std::nullopt) {
        return {*wall, 8.0f * urgency};
    }
    return {divider, urgency};
}

/// One point from each of as many equal parts, in an order whose every power-of-two prefix covers the patch.
void pickPoints(std::span<Site> sites, std::span<std::uint32_t> sources, std::size_t stride, Random& random) {
    if (stride >= sources.size()) {
        sources[0] = sites[random.below(sites.size())].source;
        return;
    }
    std::array halves{sites, sites};
    if (sites.size() > 1) {
        const std::size_t middle = (sites.size() + random.below(2)) / 2;
        splitCoherently(sites, middle, [](const Site& site) { return positionPart(site.features); });
        halves = {sites.first(middle), sites.subspan(middle)};
    }
    const std::uint32_t first = random.below(2);
    pickPoints(halves[first], sources.first(sources.size() - stride), 2 * stride, random);
    pickPoints(halves[1 - first], sources.subspan(stride), 2 * stride, random);
}

kernels::Patch makePatch(const Cluster& cluster, std::span<Site> sites, const Landings& landings, float weight,
                         std::span<kernels::PatchPoint> points, Random random) {
    kernels::Patch patch{.centre = positionPart(cluster.mean), .radius = 0.0f, .reflectance = vec3(0.0f)};
    for (const Site& site : sites) {
        patch.reflectance += kernels::unpackTint(landings.details[site.source].albedo) * (weight / cluster.weight);
    }
    std::vector<std::uint32_t> sources(points.size());
    pickPoints(sites, sources, 1, random);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = landings.details[sources[i]].point;
        patch.radius = std::max(patch.radius, distance(points[i].position, patch.centre));
    }
    return patch;
}

HaarHierarchy hierarchyOf(const Partition& partition) {
    HaarHierarchy hierarchy;
    const std::size_t patchCount = (partition.clusters.size() + 1) / 2;
    std::vector<std::uint32_t> nodeOf(partition.clusters.size());
    for (std::size_t i = partition.clusters.size(); i-- > 0;) {
        if (const std::uint32_t child = partition.clusters[i].firstChild; child != 0) {
            nodeOf[i] = std::uint32_t(patchCount + hierarchy.pairs.size());
            hierarchy.pairs.emplace_back(nodeOf[child], nodeOf[child + 1]);
        } else {
            nodeOf[i] = partition.finder.nodes[i].leaf;
        }
    }
    return hierarchy;
}

std::vector<std::uint32_t> firstPatchesOfCut(const Partition& partition, std::size_t count) {
    std::vector<std::uint32_t> firstPatches;
    for (std::uint32_t cluster : partition.cut(count)) {
        while (partition.clusters[cluster].firstChild != 0) {
            cluster = partition.clusters[cluster].firstChild;
        }
        firstPatches.push_back(partition.finder.nodes[cluster].leaf);
    }
    firstPatches.push_back(std::uint32_t(partition.clusters.size() + 1) / 2);
    return firstPatches;
}

} // namespace

PatchFinder::PatchFinder(const Stage& stage) : mesh_(stage.scene().mesh.get()) {
    for (const Material& material : stage.scene().materials) {
        // A lamp's face often lies just in front of a surface that it lights far more brightly than itself.
        const float glowing = kernels::largest(material.finish.emission) > 0.0f ? 20.0f : 0.0f;
        brightness_.push_back(dot(meanMatteAlbedo(material), vec3(1.0f / 3.0f)) + glowing);
    }
}

RowGazes GatherSamples::gazesOfCell(std::size_t cell) const {
    const auto weights = std::span(nodeWeights).subspan(cellPatches[cell], cellPatches[cell + 1] - cellPatches[cell]);
    const std::size_t pointsPerPatch = points.size() / patches.size();
    RowGazes gazes;
    std::size_t taken = 0;
    std::size_t previous = 0;
    dealLanes(weights, [&](std::size_t lane, std::size_t member) {
        taken = member == std::exchange(previous, member) ? taken : 0;
        const kernels::PatchPoint& point =
            points[(cellPatches[cell] + member) * pointsPerPatch + taken++ % pointsPerPatch];
        gazes[lane] = {point.position, Lobe::matte(kernels::unpackDirection(point.normal))};
    });
    return gazes;
}

GatherSamples placeGatherSamples(const Stage& stage, const ReceiverLayout& layout, const BakeBudget& budget,
                                 const Phase& phase) {
    GatherSamples samples{PatchFinder(stage)};
    Landings landings = landPaths(stage, samples.finder, layout, budget.landings, phase);
    const auto landingCount = float(landings.sites.size());
    Partition partition(
        std::move(landings.sites), budget.patches,
        [&](const Cluster& cluster, std::span<const Site> sites) {
            return sites.size() < 2 * budget.pointsPerPatch ? Partition::Verdict{}
                                                            : judgePatch(stage, cluster, sites, landingCount);
        },
        phase.progress);

    const std::vector<std::uint32_t> leaves = partition.leaves();
    samples.hierarchy = hierarchyOf(partition);
    samples.patches.resize(leaves.size());
    samples.points.resize(leaves.size() * budget.pointsPerPatch);
    samples.nodeWeights.resize(samples.hierarchy.nodeCount());
    forEachIndex(leaves.size(), [&](std::size_t i) {
        const Cluster& cluster = partition.clusters[leaves[i]];
        const auto points = std::span(samples.points).subspan(i * budget.pointsPerPatch, budget.pointsPerPatch);
        samples.nodeWeights[i] = cluster.weight / partition.clusters[0].weight;
        samples.patches[i] =
            makePatch(cluster, partition.sitesOf(cluster), landings, samples.nodeWeights[i], points, Random(i, 2));
    });
    samples.hierarchy.sum(samples.nodeWeights);

    samples.cellPatches = firstPatchesOfCut(partition, budget.cells);
    samples.zonePatches = firstPatchesOfCut(partition, budget.zones);
    for (std::uint32_t cell = 0; cell + 1 < samples.cellPatches.size(); ++cell) {
        for (std::uint32_t patch = samples.cellPatches[cell]; patch < samples.cellPatches[cell + 1]; ++patch) {
            samples.patches[patch].cell = cell;
        }
    }
    samples.finder.leaves = std::move(partition.finder);
    return samples;
}

} // namespace matchlight
