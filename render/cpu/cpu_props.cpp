#include "render/cpu/cpu_props.h"

#include "render/base/parallel.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace matchlight {
namespace {

using kernels::packetSize;

MATCHLIGHT_VECTORISED void blendProbes(const kernels::PropLight& light, const kernels::PropSet& set,
                                       const ViewTile& tile, std::size_t packet,
                                       std::span<const kernels::PropLighting> lighting, Arriving& arriving) {
    const kernels::SamplePacket& samples = tile.samples[packet];
    for (std::size_t lane = 0; lane < std::min<std::size_t>(packetSize, lighting.size()); ++lane) {
        const kernels::ProbeBlend& blend = lighting[lane].blend;
        const vec3 normal = kernels::unpackDirection(samples.normal[lane]);
        const vec4 own = light.ownLightAt(set.props[lighting[lane].prop],
                                          {samples.x[lane], samples.y[lane], samples.z[lane]}, normal);
        arriving.matte.set(lane, kernels::withOwnLight(light.diffuseLight(blend, samples.normal[lane]), own));
        if (!tile.gloss.empty()) {
            const kernels::GlossPacket& gloss = tile.gloss[packet];
            const vec3 toEye = kernels::unpackDirection(gloss.toEye[lane]);
            arriving.gloss.set(
                lane, kernels::withOwnLight(light.specularLight(blend, normal, toEye, gloss.alpha[lane]), own));
        }
    }
}

/// A sample that the lamp does not face has a negative visibility.
void attenuate(Arriving& arriving, const float* visibility) {
    forEachLane(packetSize,
                [&](std::size_t lane) { arriving.visibility[lane] *= kernels::max(visibility[lane], 0.0f); });
}

} // namespace

CpuProps::CpuProps(const Scene& scene, const Transfer& transfer, CpuScreen& screen)
    : scene_(scene), screen_(screen), net_(transfer.probes),
      set_(scene.props, transfer.occlusion, transfer.selfTransfers), tiles_(scene, transfer.occlusion, screen.view()),
      tracer_(scene.props, set_, tiles_), view_(screen.view(), set_, tracer_, tiles_, net_),
      probes_(transfer, set_, tracer_, tiles_, screen.view().eye.reach),
      surfels_(transfer.selfTransfers, set_, screen.tracer(), tracer_, screen.view().eye.reach),
      propsOnScene_(screen.view(), tracer_), propsOnProps_(view_.view(), tracer_),
      sceneOnProps_(view_.view(), screen.tracer()) {}

void CpuProps::pose(const Poses& poses) {
    set_.pose(scene_.props, poses);
    tiles_.pose(poses);
    view_.resample();
    probes_.findOpenness();
    surfels_.place(net_, tiles_);

    std::vector<bool> seen(net_.probes.size());
    blended_.clear();
    const auto note = [&](uvec4 probes) {
        for (int corner = 0; corner < 4; ++corner) {
            if (!seen[probes[corner]]) {
                seen[probes[corner]] = true;
                blended_.push_back(probes[corner]);
            }
        }
    };
    for (const std::uint32_t tile : tiles_.covered()) {
        std::ranges::for_each(view_.partsOf(tile).probes, note);
    }
    std::ranges::for_each(surfels_.blends(), note, &kernels::ProbeBlend::probes);
}

void CpuProps::keepLight(Layer layer, const Transport& transport) {
    LayerLight& light = layers_[std::size_t(layer)];
    light.cells = transport.cells();
    light.receivers = transport.receivers();
    light.changed.resize(tiles_.count());
    std::iota(light.changed.begin(), light.changed.end(), 0);
}

void CpuProps::relight(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                       const std::function<const BareShadows&(const kernels::Lamp&)>& shadowsOf) {
    LayerLight& light = layers_[std::size_t(layer)];
    std::vector<TileList> shadowed;
    TileList changed = tiles_.near();
    for (const LitLamp& lit : lamps) {
        changed = unionOf(changed, shadowed.emplace_back(tiles_.shadowedBy(lit.lamp)));
    }
    const TileList stale = unionOf(changed, std::exchange(light.changed, changed));

    for (std::size_t turn = 0; turn < lamps.size(); ++turn) {
        const kernels::Lamp& lamp = lamps[turn].lamp;
        const bool last = turn + 1 == lamps.size();
        const BareShadows& bare = shadowsOf(lamp);
        probes_.addLamp(lamps[turn], bare.patchLight);
        surfels_.addLamp(lamps[turn]);
        const auto indirect =
            last ? surfels_.light(probes_.light(blended_, light.cells, ambient), ambient) : kernels::PropLight();
        if (lamp.castsShadows != 0) {
            propsOnScene_.cast(lamp, shadowed[turn], pastPropsFromScene_);
            propsOnProps_.cast(lamp, tiles_.covered(), pastPropsFromProps_);
            sceneOnProps_.cast(lamp, tiles_.covered(), pastSceneFromProps_);
        }
        forEachIndex(stale.size(), [&](std::size_t i) {
            const std::uint32_t tile = stale[i];
            TileRadiance& radiance = screen_.radianceOf(layer, tile);
            if (turn == 0) {
                startTile(tile, ambient, radiance);
            }
            TileLight tileLight{{lamp, lamps[turn].strength * ambient.directGain}, ambient, false};
            shadeProps(tile, tileLight, indirect, radiance);
            tileLight.receivers = last ? light.receivers : std::span<const vec4>();
            shadeScene(tile, tileLight, lamp.castsShadows != 0 ? bare.visibility[tile] : std::span<const float>(),
                       std::ranges::binary_search(shadowed[turn], tile), radiance);
        });
    }
}

void CpuProps::startTile(std::uint32_t tile, const kernels::Ambient& ambient, TileRadiance& radiance) const {
    radiance = {};
    const PropView::TileParts& parts = view_.partsOf(tile);
    const std::vector<kernels::Backdrop>& backdrop = screen_.view().tiles[tile].backdrop;
    for (std::size_t i = 0; i < backdrop.size(); ++i) {
        const kernels::Cover cover = parts.covers.empty() ? kernels::Cover{} : parts.covers[i];
        radiance.set(i, kernels::backdropLight(ambient, kernels::backdropBeside(cover, backdrop[i])));
    }
    const ViewTile& props = view_.view().tiles[tile];
    for (std::size_t i = 0; i < parts.lighting.size() && ambient.glow > 0.0f; ++i) {
        const std::size_t place = placeInTile(props.samples[i / packetSize].pixel[i % packetSize]);
        radiance.set(place, radiance[place] + kernels::backdropLight(ambient, {parts.lighting[i].glow, 0.0f}));
    }
}

void CpuProps::shadeScene(std::uint32_t tile, TileLight light, std::span<const float> visibility, bool shadowed,
                          TileRadiance& radiance) const {
    const std::vector<PropView::Dimming>& dimming = view_.partsOf(tile).dimming;
    const bool indirect = !light.receivers.empty();
    const auto adjust = [&](std::size_t packet, Arriving& arriving) {
        if (shadowed) {
            attenuate(arriving, &pastPropsFromScene_[tile][packet * packetSize]);
        }
        const PropView::Dimming* dim = dimming.data() + (dimming.empty() ? 0 : packet * packetSize);
        forEachLane(dimming.empty() ? 0 : packetSize,
                    [&](std::size_t lane) { arriving.visibility[lane] *= dim[lane].shown; });
        forEachLane(dimming.empty() || !indirect ? 0 : packetSize, [&](std::size_t lane) {
            arriving.matte.set(lane, arriving.matte[lane] * (dim[lane].shown * dim[lane].openness));
            arriving.gloss.set(lane, arriving.gloss[lane] * (dim[lane].shown * dim[lane].openness));
        });
    };
    if (shadowed || !dimming.empty()) {
        light.adjust = adjust;
    }
    shadeTile(screen_.view().tiles[tile], light, visibility, radiance);
}

void CpuProps::shadeProps(std::uint32_t tile, TileLight light, const kernels::PropLight& indirect,
                          TileRadiance& radiance) const {
    const ViewTile& props = view_.view().tiles[tile];
    const bool key = light.lamp.lamp.castsShadows != 0;
    light.adjust = [&](std::size_t packet, Arriving& arriving) {
        if (key) {
            attenuate(arriving, &pastPropsFromProps_[tile][packet * packetSize]);
            attenuate(arriving, &pastSceneFromProps_[tile][packet * packetSize]);
        }
        if (!indirect.probeRows.empty()) {
            blendProbes(indirect, set_, props, packet,
                        std::span(view_.partsOf(tile).lighting).subspan(packet * packetSize), arriving);
        }
    };
    shadeTile(props, light, {}, radiance);
}

} // namespace matchlight
