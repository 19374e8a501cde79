#include "render/cpu/view_shadows.h"

#include "render/cpu/lanes.h"
#include "render/parallel.h"

#include <algorithm>
#include <bit>

namespace matchlight {
namespace {

using kernels::packetSize;

constexpr std::size_t packetsAhead = 4;

/// One pass over one tile.
struct TilePass {
    const ViewTile& tile;
    const ShadowTracer& tracer;
    kernels::Lamp lamp;
    kernels::Eye eye;
    std::span<float> visibility;
};

/// A bundle's worth of rays, a few for each sample.
struct SampleRays {
    RayBundle bundle;
    Lanes<std::uint32_t, RayBundle::size> faceNormal{};
    Lanes<std::uint32_t, RayBundle::size> pixel{};
    Lanes<float, RayBundle::size> weight{};
};

template <bool Soft, bool SecondPass>
void traceSamples(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    constexpr std::uint32_t raysEach = SecondPass ? kernels::secondPassRays(Soft) : kernels::firstPassRays(Soft);
    const kernels::Lamp lamp = pass.lamp;
    const kernels::Eye eye = pass.eye;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const kernels::SamplePacket& packet = pass.tile.samples[samples[i] / packetSize];
        const std::size_t from = samples[i] % packetSize;
        for (std::size_t lane = i * raysEach; lane < (i + 1) * raysEach; ++lane) {
            rays.bundle.origin.set(lane, {packet.x[from], packet.y[from], packet.z[from]});
            if constexpr (Soft || SecondPass) {
                rays.faceNormal[lane] = packet.faceNormal[from];
                rays.pixel[lane] = packet.pixel[from];
            }
        }
    }
    const auto used = std::uint32_t(samples.size() * raysEach);
    forEachLane(RayBundle::size, [&](std::uint32_t lane) {
        const kernels::ShadowRay ray =
            kernels::viewShadowRay(lamp, eye, Soft, SecondPass, rays.bundle.origin[lane],
                                   kernels::unpackDirection(rays.faceNormal[lane]), rays.pixel[lane], lane % raysEach);
        rays.bundle.origin.set(lane, ray.origin);
        rays.bundle.span.set(lane, ray.span);
        rays.bundle.light[lane] = rays.weight[lane] = lane < used ? ray.weight : 0.0f;
    });
    pass.tracer.trace(rays.bundle);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        float arrived = 0.0f;
        float sent = 0.0f;
        for (std::size_t lane = i * raysEach; lane < (i + 1) * raysEach; ++lane) {
            arrived += rays.bundle.light[lane];
            sent += rays.weight[lane];
        }
        pass.visibility[samples[i]] = raysEach == 1 ? arrived : arrived / sent;
    }
}

template <bool Soft, bool SecondPass>
void traceInBundles(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    constexpr std::size_t perBundle =
        RayBundle::size / (SecondPass ? kernels::secondPassRays(Soft) : kernels::firstPassRays(Soft));
    for (std::size_t first = 0; first < samples.size(); first += perBundle) {
        traceSamples<Soft, SecondPass>(pass, samples.subspan(first, std::min(perBundle, samples.size() - first)), rays);
    }
}

template <bool SecondPass>
void traceWith(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    if (kernels::hasSoftShadows(pass.lamp)) {
        traceInBundles<true, SecondPass>(pass, samples, rays);
    } else {
        traceInBundles<false, SecondPass>(pass, samples, rays);
    }
}

MATCHLIGHT_VECTORISED void runFirstPass(const TilePass& pass, Raster<float>& image) {
    const kernels::Lamp lamp = pass.lamp;
    for (std::size_t i = 0; i < pass.tile.samples.size(); ++i) {
        const kernels::SamplePacket& packet = pass.tile.samples[i];
        prefetchBytes(&packet + packetsAhead, sizeof packet);
        float* visibility = &pass.visibility[i * packetSize];
        forEachLane(packetSize, [&](std::size_t lane) {
            const vec3 position(packet.x[lane], packet.y[lane], packet.z[lane]);
            const bool lit = kernels::mayLight(lamp, position, kernels::unpackDirection(packet.normal[lane]));
            visibility[lane] = lit ? 1.0f : kernels::noShadowRay;
        });
    }
    SampleRays rays;
    for (std::uint32_t first = 0; first < pass.tile.sampleCount; first += RayBundle::size) {
        std::array<std::uint32_t, RayBundle::size> lit{};
        std::size_t count = 0;
        for (std::uint32_t i = first; i < std::min<std::uint32_t>(first + RayBundle::size, pass.tile.sampleCount);
             ++i) {
            lit[count] = i;
            count += pass.visibility[i] > 0.0f ? 1 : 0;
        }
        traceWith<false>(pass, std::span(lit).first(count), rays);
    }
    for (std::uint32_t i = 0; i < pass.tile.sampleCount; ++i) {
        if (const std::uint32_t pixel = pass.tile.samples[i / packetSize].pixel[i % packetSize];
            kernels::isWhole(pixel)) {
            image.pixels[kernels::placeInFirstPass(pass.eye, pixel)] = pass.visibility[i];
        }
    }
}

/// Whether the first pass found both light and shadow in the tile or next to it.
bool mayHoldEdge(Tile tile, const Raster<float>& image) {
    unsigned found = 0;
    for (int y = 0; y < tile.extent.y + 2; ++y) {
        const float* row = &image.at(tile.corner.x, tile.corner.y + y);
        found |= joinLanes(tile.extent.x + 2, [&](std::size_t x) {
            return unsigned(row[x] > 0.0f) | (unsigned(row[x] >= 0.0f) & unsigned(row[x] < 1.0f)) << 1U;
        });
    }
    return found == 3;
}

MATCHLIGHT_VECTORISED void runSecondPass(const TilePass& pass, const Raster<float>& image) {
    if (!kernels::hasSoftShadows(pass.lamp) && !mayHoldEdge(pass.tile.tile, image)) {
        return;
    }
    const int stride = image.size.width;
    const float* firstPass = image.pixels.data();
    const kernels::Lamp lamp = pass.lamp;
    const kernels::Eye eye = pass.eye;
    std::vector<std::uint32_t> unsure;
    for (std::size_t i = 0; i < pass.tile.samples.size(); ++i) {
        const std::uint32_t* pixels = pass.tile.samples[i].pixel;
        prefetchBytes(pixels + 4 * packetsAhead * sizeof(kernels::SamplePacket) / sizeof *pixels, 1);
        const float* visibility = &pass.visibility[i * packetSize];
        unsigned lanes = joinLanes(packetSize, [&](std::size_t lane) {
            const auto here = int(kernels::placeInFirstPass(eye, pixels[lane]));
            const vec4 around(firstPass[here - 1], firstPass[here + 1], firstPass[here - stride],
                              firstPass[here + stride]);
            return laneBits<packetSize>[lane] &
                   -unsigned(kernels::needsSecondPass(lamp, pixels[lane], visibility[lane], around));
        });
        for (; lanes != 0; lanes &= lanes - 1) {
            unsure.push_back(i * packetSize + std::countr_zero(lanes));
        }
    }
    SampleRays rays;
    traceWith<true>(pass, unsure, rays);
}

} // namespace

ViewShadows::ViewShadows(const View& view, const ShadowTracer& tracer)
    : view_(view), tracer_(tracer), firstPass_(emptyFirstPass(view)) {}

void ViewShadows::cast(const kernels::Lamp& lamp, Visibility& visibility) {
    visibility.resize(view_.tiles.size());
    const auto passOver = [&](std::size_t tile) {
        visibility[tile].resize(view_.tiles[tile].samples.size() * packetSize);
        return TilePass{view_.tiles[tile], tracer_, lamp, view_.eye, visibility[tile]};
    };
    forEachIndex(view_.tiles.size(), [&](std::size_t tile) { runFirstPass(passOver(tile), firstPass_); });
    forEachIndex(view_.tiles.size(), [&](std::size_t tile) { runSecondPass(passOver(tile), firstPass_); });
}

} // namespace matchlight
