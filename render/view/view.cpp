#include "render/view/view.h"

#include "render/base/parallel.h"
#include "render/rays/coherent_order.h"

#include <algorithm>
#include <numeric>

namespace matchlight {
namespace {

using kernels::packetSize;

kernels::Front frontOf(const ViewPoint& point, vec3 eye) {
    // The far side of its pixel, or the floor would hide the outline of whatever stands on it.
    const float slope = 0.7f * point.footprint / std::max(std::abs(dot(point.faceNormal, point.toEye)), 0.1f);
    return point.mirrored ? kernels::Front{-1.0f, 0.0f}
                          : kernels::Front{distance(eye, point.position) + slope, point.share.g};
}

void storeTaps(kernels::TapPacket& packet, std::size_t lane, const Receivers::Taps& taps) {
    for (std::size_t tap = 0; tap < taps.size(); ++tap) {
        packet.taps[tap * packetSize + lane] = taps[tap];
    }
}

ViewTile packTile(Tile tile, TracedTile traced, const TapSources& sources, const Scene& scene) {
    const std::vector<ViewPoint>& points = traced.points;
    std::vector<std::uint32_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    orderCoherently(std::span(order), packetSize, [&](std::uint32_t i) { return points[i].position; });

    const std::size_t packets = (points.size() + packetSize - 1) / packetSize;
    const bool glossy =
        std::ranges::any_of(points, [](const ViewPoint& point) { return kernels::largest(point.specular) > 0.0f; });
    ViewTile packed{.tile = tile, .backdrop = std::move(traced.backdrop), .sampleCount = std::uint32_t(points.size())};
    packed.samples.resize(packets);
    packed.taps.resize(packets);
    packed.wholeSamples.resize(std::size_t(tileSide) * tileSide);
    packed.gloss.resize(glossy ? packets : 0);
    packed.glossTaps.resize(glossy ? packets : 0);
    for (std::size_t i = 0; i < packets * packetSize; ++i) {
        ViewPoint point = points[order[std::min(i, points.size() - 1)]];
        if (i >= points.size()) {
            point.share = point.albedo = point.lobeTint = vec3(0.0f);
            point.whole = false;
        }
        const std::size_t packet = i / packetSize;
        const std::size_t lane = i % packetSize;
        storeSample(packed.samples[packet], lane, point);
        if (!scene.props.empty()) {
            packed.fronts.push_back(frontOf(point, scene.camera.position));
        }
        if (point.whole) {
            packed.wholeSamples[placeInTile(packed.samples[packet].pixel[lane])] = i;
        }
        if (kernels::largest(point.albedo) > 0.0f) {
            storeTaps(packed.taps[packet], lane, sources.matte(point));
        }
        if (glossy) {
            storeGloss(packed.gloss[packet], lane, point);
        }
        if (kernels::largest(point.lobeTint) > 0.0f) {
            storeTaps(packed.glossTaps[packet], lane, sources.gloss(point));
        }
    }
    return packed;
}

} // namespace

void storeSample(kernels::SamplePacket& packet, std::size_t lane, const ViewPoint& point) {
    packet.x[lane] = point.position.x;
    packet.y[lane] = point.position.y;
    packet.z[lane] = point.position.z;
    packet.normal[lane] = kernels::packDirection(point.normal);
    packet.faceNormal[lane] = kernels::packDirection(point.faceNormal);
    packet.albedo[lane] = kernels::packTint(point.albedo);
    packet.pixel[lane] = kernels::packPixel(point.pixel.x, point.pixel.y, point.whole);
}

void storeGloss(kernels::GlossPacket& packet, std::size_t lane, const ViewPoint& point) {
    packet.toEye[lane] = kernels::packDirection(point.toEye);
    packet.specular[lane] = kernels::packTint(point.specular);
    packet.alpha[lane] = point.alpha;
    packet.share[lane] = kernels::packTint(point.share);
    packet.lobeTint[lane] = kernels::packTint(point.lobeTint);
}

View sampleView(const Stage& stage, const TapSources& sources, ImageSize size, const Progress& progress) {
    const Projection projection(stage.scene().camera, size);
    const std::vector<Tile> tiles = tilesOf(size);
    View view{size,
              {projection.eye, stage.reach(), projection.stepRight, std::uint32_t(size.width), projection.stepDown,
               std::uint32_t(size.height)},
              std::vector<ViewTile>(tiles.size())};
    Phase{progress, "Sampling the view"}.forEach(tiles.size(), [&](std::size_t i) {
        view.tiles[i] = packTile(tiles[i], traceTile(stage, projection, tiles[i]), sources, stage.scene());
    });
    return view;
}

View sampleView(const Stage& stage, const Receivers& receivers, ImageSize size, const Progress& progress) {
    return sampleView(stage,
                      {[&](const ViewPoint& point) { return receivers.tapsAt(matteFeatures(point)); },
                       [&](const ViewPoint& point) { return receivers.tapsAt(glossFeatures(point)); }},
                      size, progress);
}

} // namespace matchlight
