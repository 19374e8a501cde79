#include "render/cpu/prop_view.h"

#include "render/base/parallel.h"

#include <algorithm>

namespace matchlight {
namespace {

using kernels::packetSize;
using kernels::raysPerPropPixel;

constexpr std::uint32_t pixelsInTile = tileSide * tileSide;

/// Along a Z curve, so that every run of a tile's pixels lies close together, as bundles of rays like.
ivec2 pixelAlongCurve(std::uint32_t step) {
    const auto evenBits = [](std::uint32_t bits) {
        bits = (bits & 0x111U) | (bits >> 1 & 0x22U);
        return (bits & 0x3U) | (bits >> 2 & 0xcU) | (bits >> 4 & 0x10U);
    };
    return {evenBits(step), evenBits(step >> 1)};
}

std::size_t placeOf(ivec2 pixel) {
    return placeInTile(kernels::packPixel(pixel.x, pixel.y, false));
}

} // namespace

struct PropView::Sighted {
    ivec2 pixel;
    kernels::PixelSurfaces surfaces;
};

PropView::PropView(const View& scene, const kernels::PropSet& set, const PropTracer& tracer, const PropTiles& tiles,
                   const kernels::ProbeNet& net)
    : scene_(scene), set_(set), tracer_(tracer), tiles_(tiles), net_(net),
      view_{scene.size, scene.eye, std::vector<ViewTile>(scene.tiles.size())}, parts_(scene.tiles.size()) {}

void PropView::resample() {
    const TileList& disturbed = tiles_.disturbed();
    forEachIndex(disturbed.size(), [&](std::size_t i) {
        const std::uint32_t tile = disturbed[i];
        view_.tiles[tile] = {.tile = scene_.tiles[tile].tile};
        parts_[tile] = {};
        if (std::ranges::binary_search(tiles_.near(), tile)) {
            sampleTile(tile);
            dimTile(tile);
        }
    });
}

MATCHLIGHT_VECTORISED std::vector<PropView::Sighted> PropView::lookThrough(std::uint32_t tile) const {
    const PropList props = tiles_.shownIn(tile);
    const Tile area = scene_.tiles[tile].tile;
    std::vector<Sighted> sighted;
    PropTracer::Sights sights{};
    sighted.reserve(props.empty() ? 0 : pixelsInTile);
    for (std::uint32_t first = 0; first < pixelsInTile && !props.empty(); first += sights.pixels.size()) {
        for (std::uint32_t i = 0; i < raysPerPacket; ++i) {
            const uvec2 pixel = area.corner + pixelAlongCurve(first + i / raysPerPropPixel);
            sights.rays[i] = {scene_.eye.position, kernels::propRayDirection(scene_.eye, tiles_.projection().toCorner,
                                                                             pixel.x, pixel.y, i % raysPerPropPixel)};
            sights.distances[i] = std::numeric_limits<float>::infinity();
            sights.pixels[i / raysPerPropPixel].rays[i % raysPerPropPixel].prop = kernels::noProp;
        }
        for (const std::uint32_t prop : props) {
            tracer_.lookAt(prop, sights);
        }
        for (std::uint32_t i = 0; i < sights.pixels.size(); ++i) {
            const ivec2 offset = pixelAlongCurve(first + i);
            if (all(lessThan(offset, area.extent)) && std::ranges::count(sights.pixels[i].rays, kernels::noProp,
                                                                         &kernels::PropHit::prop) < raysPerPropPixel) {
                sighted.push_back({area.corner + offset, set_.surfacesOf(sights.pixels[i], scene_.eye)});
            }
        }
    }
    return sighted;
}

void PropView::sampleTile(std::uint32_t tile) {
    const std::vector<Sighted> sighted = lookThrough(tile);
    if (sighted.empty()) {
        return;
    }
    TileParts& parts = parts_[tile];
    parts.covers.resize(pixelsInTile, {vec2(0.0f), vec2(0.0f), vec2(0.0f)});
    Bounds seen;
    for (const auto& [pixel, surfaces] : sighted) {
        parts.covers[placeOf(pixel)] = set_.coverOf(surfaces, scene_.eye.position);
        for (const kernels::PropSurface& surface : surfaces.samples) {
            seen.grow(surface.prop != kernels::noProp ? surface.position : surfaces.samples[0].position);
        }
    }
    const PropList near = tiles_.dimming(seen);
    const ViewTile& scene = scene_.tiles[tile];
    for (std::uint32_t i = 0; i < scene.sampleCount; ++i) {
        kernels::Cover& cover = parts.covers[placeInTile(scene.samples[i / packetSize].pixel[i % packetSize])];
        cover = kernels::hiddenBy(cover, scene.fronts[i]);
    }

    ViewTile& own = view_.tiles[tile];
    own.wholeSamples.resize(pixelsInTile);
    for (const auto& [pixel, surfaces] : sighted) {
        for (int slot = 0; slot < int(kernels::samplesPerPropPixel); ++slot) {
            if (const float share = parts.covers[placeOf(pixel)].share[slot]; share > kernels::faintestPropShare) {
                addSample(tile, pixel, surfaces.samples[slot], share, near);
            }
        }
    }
    if (std::ranges::all_of(
            own.gloss, [](const kernels::GlossPacket& packet) { return std::ranges::max(packet.specular) == 0; })) {
        own.gloss.clear();
    }
}

MATCHLIGHT_VECTORISED void PropView::addSample(std::uint32_t tile, ivec2 pixel, const kernels::PropSurface& surface,
                                               float share, const PropList& near) {
    const vec3 toEye = kernels::unit(scene_.eye.position - surface.position);
    const ViewPoint point{.position = surface.position,
                          .faceNormal = surface.faceNormal,
                          .normal = surface.normal,
                          .toEye = toEye,
                          .share = vec3(share),
                          .albedo = share * surface.albedo,
                          .specular = surface.specular,
                          .alpha = surface.alpha,
                          .lobeTint = share * set_.lobeTintOf(surface, toEye),
                          .pixel = pixel,
                          .whole = share > 0.99f};
    ViewTile& own = view_.tiles[tile];
    const std::uint32_t index = own.sampleCount++;
    own.samples.resize(index / packetSize + 1); // Lanes of zeros are black.
    own.gloss.resize(own.samples.size());
    storeSample(own.samples.back(), index % packetSize, point);
    storeGloss(own.gloss.back(), index % packetSize, point);
    own.wholeSamples[placeOf(pixel)] = index;

    TileParts& parts = parts_[tile];
    kernels::ProbeBlend blend = net_.probesAt(surface.position);
    blend.weights *= set_.opennessAmong(near, surface.position, surface.normal, surface.prop);
    if (parts.lighting.empty() || parts.lighting.back().blend.probes != blend.probes) {
        parts.probes.push_back(blend.probes);
    }
    parts.lighting.push_back({blend, share * surface.glow, surface.prop});
}

MATCHLIGHT_VECTORISED void PropView::dimTile(std::uint32_t tile) {
    const ViewTile& scene = scene_.tiles[tile];
    TileParts& parts = parts_[tile];
    const PropList near = tiles_.dimmingIn(tile);
    parts.dimming.resize(scene.samples.size() * packetSize);
    for (std::uint32_t i = 0; i < scene.sampleCount; ++i) {
        const kernels::SamplePacket& packet = scene.samples[i / packetSize];
        const std::size_t lane = i % packetSize;
        Dimming& dimming = parts.dimming[i];
        if (!parts.covers.empty()) {
            dimming.shown = kernels::shownBeside(parts.covers[placeInTile(packet.pixel[lane])], scene.fronts[i]);
        }
        if (dimming.shown > 0.0f) {
            dimming.openness = set_.opennessAmong(near, {packet.x[lane], packet.y[lane], packet.z[lane]},
                                                  kernels::unpackDirection(packet.normal[lane]));
        }
    }
}

} // namespace matchlight
