#include "render/cpu/view_shadows.h"

#include "render/base/lanes.h"
#include "render/base/parallel.h"
#include "render/cpu/sun_sheets.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace matchlight {
namespace {

using kernels::packetSize;

constexpr std::size_t packetsAhead = 4;

/// One pass over one tile.
struct TilePass {
    const ViewTile& tile;
    const Occluders& tracer;
    const SunSheets* sheets;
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

template <bool Soft, bool SecondPass, std::uint32_t RaysEach>
void traceSamples(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    const kernels::Lamp lamp = pass.lamp;
    const kernels::Eye eye = pass.eye;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const kernels::SamplePacket& packet = pass.tile.samples[samples[i] / packetSize];
        const std::size_t from = samples[i] % packetSize;
        for (std::size_t lane = i * RaysEach; lane < (i + 1) * RaysEach; ++lane) {
            rays.bundle.origin.set(lane, {packet.x[from], packet.y[from], packet.z[from]});
            if constexpr (Soft || SecondPass) {
                rays.faceNormal[lane] = packet.faceNormal[from];
                rays.pixel[lane] = packet.pixel[from];
            }
        }
    }
    const auto used = std::uint32_t(samples.size() * RaysEach);
    forEachLane(RayBundle::size, [&](std::uint32_t lane) {
        const vec3 position = rays.bundle.origin[lane];
        const kernels::ShadowRay ray = Soft && RaysEach == 1
                                           ? kernels::narrowSunRay(lamp, eye, position, rays.pixel[lane])
                                           : kernels::viewShadowRay(lamp, eye, Soft, SecondPass, position,
                                                                    kernels::unpackDirection(rays.faceNormal[lane]),
                                                                    rays.pixel[lane], lane % RaysEach);
        rays.bundle.origin.set(lane, ray.origin);
        rays.bundle.span.set(lane, ray.span);
        rays.bundle.light[lane] = rays.weight[lane] = lane < used ? ray.weight : 0.0f;
    });
    pass.tracer.trace(rays.bundle, pass.sheets);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        float arrived = 0.0f;
        float sent = 0.0f;
        for (std::size_t lane = i * RaysEach; lane < (i + 1) * RaysEach; ++lane) {
            arrived += rays.bundle.light[lane];
            sent += rays.weight[lane];
        }
        pass.visibility[samples[i]] = RaysEach == 1 ? arrived : arrived / sent;
    }
}

template <bool Soft, bool SecondPass,
          std::uint32_t RaysEach = SecondPass ? kernels::secondPassRays(Soft) : kernels::firstPassRays(Soft)>
void traceInBundles(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    constexpr std::size_t perBundle = RayBundle::size / RaysEach;
    for (std::size_t first = 0; first < samples.size(); first += perBundle) {
        traceSamples<Soft, SecondPass, RaysEach>(
            pass, samples.subspan(first, std::min(perBundle, samples.size() - first)), rays);
    }
}

template <bool SecondPass>
void traceWith(const TilePass& pass, std::span<const std::uint32_t> samples, SampleRays& rays) {
    if (!kernels::hasSoftShadows(pass.lamp)) {
        traceInBundles<false, SecondPass>(pass, samples, rays);
    } else if (!SecondPass && pass.sheets != nullptr) {
        traceInBundles<true, false, 1>(pass, samples, rays);
    } else {
        traceInBundles<true, SecondPass>(pass, samples, rays);
    }
}

template <typename Visit>
void forEachWholeSample(const TilePass& pass, Visit visit) {
    for (std::uint32_t i = 0; i < pass.tile.sampleCount; ++i) {
        if (const std::uint32_t pixel = pass.tile.samples[i / packetSize].pixel[i % packetSize];
            kernels::isWhole(pixel)) {
            visit(pass.visibility[i], kernels::placeInShadowImage(pass.eye, pixel));
        }
    }
}

void copyToImage(const TilePass& pass, Raster<float>& image) {
    forEachWholeSample(pass, [&](float visibility, std::size_t place) { image.pixels[place] = visibility; });
}

/// Calls `visit(sample, pixel)` for each whole sample whose pixel of the image passes a test, which few should.
template <typename Test, typename Visit>
void forEachPixelWhere(const TilePass& pass, const Raster<float>& image, Test test, Visit visit) {
    const Tile tile = pass.tile.tile;
    for (int y = 0; y < tile.extent.y; ++y) {
        const float* row = &image.at(tile.corner.x + 1, tile.corner.y + y + 1);
        unsigned passed =
            joinLanes(tile.extent.x, [&](std::size_t x) { return laneBits<tileSide>[x] & -unsigned(test(row + x)); });
        for (; passed != 0; passed &= passed - 1) {
            const int x = std::countr_zero(passed);
            visit(pass.tile.wholeSamples[y * tileSide + x], row + x);
        }
    }
}

MATCHLIGHT_VECTORISED void smoothFromImage(const TilePass& pass, const Raster<float>& image) {
    const std::ptrdiff_t row = image.size.width;
    const auto smoothed = [row](const float* at) {
        return kernels::smoothedVisibility(*at, {at[-1], at[1], at[-row], at[row]},
                                           {at[-row - 1], at[-row + 1], at[row - 1], at[row + 1]});
    };
    forEachPixelWhere(
        pass, image, [&](const float* at) { return kernels::disagreement(*at, smoothed(at)) > 1e-6f; },
        [&](std::uint32_t sample, const float* at) { pass.visibility[sample] = smoothed(at); });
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
    copyToImage(pass, image);
}

/// In the order of the samples, which keeps their rays together.
std::vector<std::uint32_t> unsureSamples(const TilePass& pass, const Raster<float>& image) {
    std::vector<std::uint64_t> marks(pass.tile.sampleCount / 64 + 1);
    const auto mark = [&](std::uint32_t sample) { marks[sample / 64] |= std::uint64_t(1) << (sample % 64); };
    const std::ptrdiff_t row = image.size.width;
    forEachPixelWhere(
        pass, image,
        [row](const float* at) {
            return kernels::onShadowEdge(*at, {at[-1], at[1], at[-row], at[row]});
        },
        [&](std::uint32_t sample, const float*) { mark(sample); });
    for (std::uint32_t i = 0; i < pass.tile.sampleCount && kernels::hasSoftShadows(pass.lamp); ++i) {
        if (kernels::inPenumbra(pass.visibility[i])) {
            mark(i);
        }
    }
    std::vector<std::uint32_t> samples;
    for (std::size_t word = 0; word < marks.size(); ++word) {
        for (std::uint64_t bits = marks[word]; bits != 0; bits &= bits - 1) {
            samples.push_back(word * 64 + std::countr_zero(bits));
            prefetchBytes(&pass.tile.samples[samples.back() / packetSize], sizeof(kernels::SamplePacket));
        }
    }
    return samples;
}

/// Returns whether it traced anything.
MATCHLIGHT_VECTORISED bool runSecondPass(const TilePass& pass, const Raster<float>& image) {
    const std::vector<std::uint32_t> unsure = unsureSamples(pass, image);
    SampleRays rays;
    traceWith<true>(pass, unsure, rays);
    return !unsure.empty();
}

/// The sheets give a whole penumbra at once, so they need none of the passes.
void addTerrainShadows(const TilePass& pass) {
    RayBundle bundle;
    for (std::size_t first = 0; first < pass.visibility.size(); first += RayBundle::size) {
        const std::span visibility =
            pass.visibility.subspan(first, std::min(RayBundle::size, pass.visibility.size() - first));
        for (std::size_t lane = 0; lane < visibility.size(); lane += packetSize) {
            const kernels::SamplePacket& packet = pass.tile.samples[(first + lane) / packetSize];
            std::ranges::copy(packet.x, &bundle.origin.x[lane]);
            std::ranges::copy(packet.y, &bundle.origin.y[lane]);
            std::ranges::copy(packet.z, &bundle.origin.z[lane]);
        }
        std::ranges::copy(visibility, bundle.light.begin());
        pass.sheets->dim(bundle, pass.eye);
        std::copy_n(bundle.light.begin(), visibility.size(), visibility.begin());
    }
}

} // namespace

ViewShadows::ViewShadows(const View& view, const Occluders& tracer)
    : view_(view), tracer_(tracer), shadowImage_(emptyShadowImage(view)) {}

void ViewShadows::cast(const kernels::Lamp& lamp, Visibility& visibility) {
    std::vector<std::uint32_t> all(view_.tiles.size());
    std::iota(all.begin(), all.end(), 0);
    castIn(lamp, all, visibility);
}

void ViewShadows::cast(const kernels::Lamp& lamp, std::span<const std::uint32_t> tiles, Visibility& visibility) {
    castIn(lamp, tiles, visibility);
    // The next cast may be of other tiles, or of other samples in them.
    for (const std::uint32_t tile : tiles) {
        const auto [corner, extent] = view_.tiles[tile].tile;
        for (int y = 1; y <= extent.y; ++y) {
            std::fill_n(&shadowImage_.at(corner.x + 1, corner.y + y), extent.x, kernels::noShadowRay);
        }
    }
}

void ViewShadows::castIn(const kernels::Lamp& lamp, std::span<const std::uint32_t> tiles, Visibility& visibility) {
    visibility.resize(view_.tiles.size());
    const SunSheets* sheets = tracer_.castSheets(lamp);
    const auto forEachTile = [&](const auto& run) {
        forEachIndex(tiles.size(), [&](std::size_t i) {
            const ViewTile& tile = view_.tiles[tiles[i]];
            visibility[tiles[i]].resize(tile.samples.size() * packetSize);
            run(TilePass{tile, tracer_, sheets, lamp, view_.eye, visibility[tiles[i]]});
        });
    };
    forEachTile([&](const TilePass& pass) { runFirstPass(pass, shadowImage_); });
    std::vector<std::uint8_t> retraced(view_.tiles.size());
    const auto indexOf = [&](const TilePass& pass) { return &pass.tile - view_.tiles.data(); };
    forEachTile([&](const TilePass& pass) { retraced[indexOf(pass)] = runSecondPass(pass, shadowImage_) ? 1 : 0; });
    if (kernels::hasSoftShadows(lamp)) {
        forEachTile([&](const TilePass& pass) {
            if (retraced[indexOf(pass)] != 0) {
                copyToImage(pass, shadowImage_);
            }
        });
        forEachTile([&](const TilePass& pass) { smoothFromImage(pass, shadowImage_); });
    }
    if (sheets != nullptr) {
        forEachTile(addTerrainShadows);
    }
}

} // namespace matchlight
