#include "render/cpu/view_shading.h"

#include "render/base/lanes.h"

#include <algorithm>
#include <cstring>

namespace matchlight {
namespace {

using kernels::packetSize;
using kernels::unpackDirection;
using kernels::unpackTint;
using PacketColors = VectorLanes<packetSize>;

void blendTaps(const kernels::TapPacket& packet, const vec4* receivers, PacketColors& blended) {
    prefetchBytes(&packet + 2, sizeof packet);
    Lanes<float, kernels::tapsPerSample * packetSize> weights;
    forEachLane(weights.size(), [&](std::size_t i) { weights[i] = kernels::tapWeight(packet.taps[i]); });
    for (std::size_t lane = 0; lane < packetSize; ++lane) {
        Quad sum{};
        for (std::size_t i = lane; i < weights.size(); i += packetSize) {
            sum += weights[i] * quadAt(receivers[kernels::tapReceiver(packet.taps[i])]);
        }
        blended.set(lane, {sum[0], sum[1], sum[2]});
    }
}

template <bool Area>
void shadeMatte(const kernels::SamplePacket& packet, const LitLamp lit, const Arriving& arriving,
                PacketColors& colors) {
    forEachLane(packetSize, [&](std::size_t lane) {
        const vec3 position(packet.x[lane], packet.y[lane], packet.z[lane]);
        const float direct = kernels::matteDirect(lit.lamp, Area, position, unpackDirection(packet.normal[lane]), 0.0f);
        colors.set(lane, kernels::matteRadiance(unpackTint(packet.albedo[lane]), direct,
                                                lit.strength * arriving.visibility[lane], arriving.matte[lane]));
    });
}

template <bool Area>
void shadeGlossy(const kernels::SamplePacket& packet, const kernels::GlossPacket& gloss, const LitLamp lit,
                 const Arriving& arriving, PacketColors& colors) {
    forEachLane(packetSize, [&](std::size_t lane) {
        const vec3 position(packet.x[lane], packet.y[lane], packet.z[lane]);
        const kernels::GlossyTints tints{unpackTint(packet.albedo[lane]), unpackTint(gloss.specular[lane]),
                                         unpackTint(gloss.share[lane]), unpackTint(gloss.lobeTint[lane])};
        const kernels::Reflection direct =
            kernels::glossyDirect(lit.lamp, Area, position, unpackDirection(packet.normal[lane]),
                                  unpackDirection(gloss.toEye[lane]), tints.specular, gloss.alpha[lane]);
        colors.set(lane, kernels::glossyRadiance(tints, direct, lit.strength * arriving.visibility[lane],
                                                 arriving.matte[lane], arriving.gloss[lane]));
    });
}

template <bool Area>
void shadePacket(const ViewTile& tile, std::size_t i, const LitLamp& lamp, const Arriving& arriving,
                 PacketColors& colors) {
    if (tile.gloss.empty()) {
        shadeMatte<Area>(tile.samples[i], lamp, arriving, colors);
    } else {
        shadeGlossy<Area>(tile.samples[i], tile.gloss[i], lamp, arriving, colors);
    }
}

} // namespace

MATCHLIGHT_VECTORISED void shadeTile(const ViewTile& tile, const TileLight& light, std::span<const float> visibility,
                                     TileRadiance& radiance) {
    if (light.first) {
        radiance = {};
        const kernels::Ambient ambient = light.ambient;
        const kernels::Backdrop* backdrop = tile.backdrop.data();
        forEachLane(tile.backdrop.size(),
                    [&](std::size_t i) { radiance.set(i, kernels::backdropLight(ambient, backdrop[i])); });
    }
    Arriving arriving;
    for (std::size_t i = 0; i < tile.samples.size(); ++i) {
        prefetchBytes(&tile.samples[i] + 2, sizeof(kernels::SamplePacket));
        if (visibility.empty()) {
            arriving.visibility.fill(1.0f);
        } else {
            const float* seen = &visibility[i * packetSize];
            forEachLane(packetSize,
                        [&](std::size_t lane) { arriving.visibility[lane] = kernels::max(seen[lane], 0.0f); });
        }
        if (!light.receivers.empty()) {
            blendTaps(tile.taps[i], light.receivers.data(), arriving.matte);
        }
        if (!light.receivers.empty() && !tile.gloss.empty()) {
            blendTaps(tile.glossTaps[i], light.receivers.data(), arriving.gloss);
        }
        if (light.adjust) {
            light.adjust(i, arriving);
        }
        PacketColors colors;
        if (light.lamp.lamp.shape == kernels::areaLamp) {
            shadePacket<true>(tile, i, light.lamp, arriving, colors);
        } else {
            shadePacket<false>(tile, i, light.lamp, arriving, colors);
        }
        for (std::size_t lane = 0; lane < packetSize; ++lane) {
            const std::size_t place = placeInTile(tile.samples[i].pixel[lane]);
            radiance.set(place, radiance[place] + colors[lane]);
        }
    }
}

MATCHLIGHT_VECTORISED void displayTile(Tile tile, const TileRadiance& rest, const TileRadiance& edited,
                                       vec3 editedStrength, float exposureGain, DisplayImage& image) {
    for (int y = 0; y < tile.extent.y; ++y) {
        Lanes<std::uint32_t, tileSide> row;
        forEachLane(tileSide, [&](std::size_t x) {
            const std::size_t place = std::size_t(y) * tileSide + x;
            row[x] = kernels::toneMap(kernels::composeLayers(rest[place], edited[place], editedStrength), exposureGain);
        });
        std::memcpy(&image.at(tile.corner.x, tile.corner.y + y).r, row.data(), tile.extent.x * sizeof(Rgba8));
    }
}

} // namespace matchlight
