#include "render/bake/receiver_layout.h"

#include "render/bake/partition.h"
#include "render/view/view_points.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr std::size_t lobeFeature = 6;
constexpr std::size_t closenessFeature = 7;

/// A view point's matte or glossy side.
struct Onlooker {
    Gaze gaze;
    float footprint;
};

/// The mean reciprocal distance to the surroundings, which bounds how fast their light changes with position.
float closenessOf(const Stage& stage, const Onlooker& onlooker, Random& random) {
    constexpr unsigned rays = 8;
    const vec2 shift = random.point();
    float sum = 0.0f;
    for (unsigned i = 0; i < rays; ++i) {
        const vec2 disc = kernels::discPoint(fract(shift + kernels::evenPoint(i)));
        if (const Hit hit = stage.cast(Ray{onlooker.gaze.origin, onlooker.gaze.lobe.sample(disc).direction})) {
            sum += 1.0f / (hit.distance + 1.0f * onlooker.footprint);
        }
    }
    return sum / rays + 1.0f / (200.0f * onlooker.footprint);
}

struct Crowd {
    std::vector<Site> sites;
    std::vector<Onlooker> onlookers; ///< By a site's source.

    void add(Site site, const Onlooker& onlooker) {
        site.source = std::uint32_t(onlookers.size());
        sites.push_back(site);
        onlookers.push_back(onlooker);
    }
};

Crowd crowdInTile(const Stage& stage, const Projection& projection, Tile tile, Random random) {
    Crowd crowd;
    const auto add = [&](Features features, float weight, const ViewPoint& point, const Lobe& lobe) {
        const Onlooker onlooker{{point.position, lobe}, point.footprint + kernels::tiny};
        features[closenessFeature] = closenessOf(stage, onlooker, random);
        crowd.add({features, weight, 0}, onlooker);
    };
    for (const ViewPoint& point : traceTile(stage, projection, tile).points) {
        if (const float albedo = kernels::largest(point.albedo); albedo > 0.0f) {
            // An error on a dark surface is small but still seen.
            add(matteFeatures(point), albedo + 0.15f * kernels::largest(point.share), point, Lobe::matte(point.normal));
        }
        if (const float tint = kernels::largest(point.lobeTint); tint > 0.0f) {
            add(glossFeatures(point), tint, point, Lobe::gloss(point.normal, point.toEye, point.alpha));
        }
    }
    return crowd;
}

Crowd crowdInView(const Stage& stage, ImageSize size, const Phase& phase) {
    const Projection projection(stage.scene().camera, size);
    const std::vector<Tile> tiles = tilesOf(size);
    std::vector<Crowd> parts(tiles.size());
    phase.forEach(tiles.size(), [&](std::size_t i) { parts[i] = crowdInTile(stage, projection, tiles[i], Random(i)); });

    Crowd crowd;
    for (Crowd& part : parts) {
        for (const Site& site : part.sites) {
            crowd.add(site, part.onlookers[site.source]);
        }
        part = {};
    }
    if (crowd.sites.empty()) {
        const vec3 eye = stage.scene().camera.position;
        crowd.add({featuresOf(eye, {0.0f, 0.0f, 1.0f}, matteMark, 1.0f), 1.0f, 0}, {{.origin = eye}, 1.0f});
    }
    return crowd;
}

/// The angle, in radians, over which a cluster's light changes.
float angularScale(const Cluster& cluster) {
    return std::clamp(4.0f * kernels::square(cluster.mean[lobeFeature]), 0.15f, 1.0f);
}

Partition::Verdict judgeReceiver(const Cluster& cluster, std::span<const Site> /*sites*/) {
    const float sharpness = 1.0f / kernels::square(angularScale(cluster));
    const vec3 moving = positionPart(cluster.variance) * kernels::square(cluster.mean[closenessFeature]) * sharpness;
    const vec3 turning = directionPart(cluster.variance) * sharpness * 2.0f;
    const float roughening = 20.0f * cluster.variance[lobeFeature];
    const float error = dot(moving + turning, vec3(1.0f)) + roughening;
    return {cluster.dividerFor(featuresOf(moving, turning, roughening)), cluster.weight * std::pow(error, 0.75f)};
}

/// Gathers from the members nearest the middle, so that a small cluster is averaged and a large one stays sharp.
void placeReceiver(const Cluster& cluster, std::span<Site> members, const std::vector<Onlooker>& onlookers,
                   Receivers::Receiver& receiver, RowGazes& gazes) {
    const float size = dot(positionPart(cluster.variance), vec3(1.0f));
    const float footprint = onlookers[members[0].source].footprint;
    const float width = 2.0f;
    receiver.spread =
        featuresOf(width * positionPart(cluster.variance) + 0.05f * size + 0.25f * kernels::square(footprint),
                   width * directionPart(cluster.variance) + kernels::square(0.08f * angularScale(cluster)),
                   width * cluster.variance[lobeFeature] + 0.002f, 1.0f);

    const std::size_t count = std::min(members.size(), gazes.size());
    std::ranges::partial_sort(members, members.begin() + std::ptrdiff_t(count), {}, [&](const Site& site) {
        float apart = 0.0f;
        for (std::size_t k = 0; k < closenessFeature; ++k) {
            apart += kernels::square(site.features[k] - cluster.mean[k]) / receiver.spread[k];
        }
        return apart;
    });
    std::vector<float> weights(count);
    std::ranges::transform(members.first(count), weights.begin(), &Site::weight);
    receiver.centre = {};
    dealLanes(weights, [&](std::size_t lane, std::size_t member) {
        gazes[lane] = onlookers[members[member].source].gaze;
        for (std::size_t k = 0; k < closenessFeature; ++k) {
            receiver.centre[k] += members[member].features[k] / float(gazes.size());
        }
    });
}

} // namespace

ReceiverLayout layOutReceivers(const Stage& stage, float aspect, const BakeBudget& budget, const Phase& phase) {
    const float height = std::sqrt(float(budget.pixels) / aspect);
    Crowd crowd = crowdInView(stage, {int(std::ceil(height * aspect)), int(std::ceil(height))}, phase);
    Partition partition(std::move(crowd.sites), budget.receivers, judgeReceiver, phase.progress);

    const std::vector<std::uint32_t> leaves = partition.leaves();
    ReceiverLayout layout;
    layout.receivers.all.resize(leaves.size());
    layout.gazes.resize(leaves.size());
    layout.importance.resize(leaves.size());
    forEachIndex(leaves.size(), [&](std::size_t i) {
        const Cluster& cluster = partition.clusters[leaves[i]];
        placeReceiver(cluster, partition.sitesOf(cluster), crowd.onlookers, layout.receivers.all[i], layout.gazes[i]);
        layout.importance[i] = cluster.weight;
    });
    layout.receivers.finder = std::move(partition.finder);
    layout.receivers.link();
    return layout;
}

} // namespace matchlight
