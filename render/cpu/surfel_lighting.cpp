#include "render/cpu/surfel_lighting.h"

#include "render/base/parallel.h"
#include "render/cpu/sun_sheets.h"

#include <utility>

namespace matchlight {
namespace {

using kernels::pointsPerSurfel;

constexpr std::size_t surfelsPerTask = 4 * RayBundle::size / pointsPerSurfel;

MATCHLIGHT_VECTORISED kernels::Surroundings lookAround(const kernels::PropLight& light, const kernels::Surfel& surfel,
                                                       const kernels::PlacedProp& prop,
                                                       const kernels::ProbeBlend& blend) {
    return light.surroundingsOf(surfel, kernels::axesOf(prop), blend);
}

MATCHLIGHT_VECTORISED void aimAtLamp(const kernels::Lamp lamp, float reach, std::span<const kernels::PatchPoint> points,
                                     std::uint32_t first, RayBundle& bundle) {
    Lanes<std::uint32_t, RayBundle::size> normals{};
    for (std::size_t lane = 0; lane < points.size(); ++lane) {
        bundle.origin.set(lane, points[lane].position);
        normals[lane] = points[lane].normal;
    }
    const auto aim = [&](auto area) {
        forEachLane(points.size(), [&](std::uint32_t lane) {
            const vec3 position = bundle.origin[lane];
            bundle.span.set(lane, spanToLampPoint(lamp, position, reach, kernels::evenPoint(first + lane)));
            bundle.light[lane] = directOnSurfel(lamp, area, {position, normals[lane]});
        });
    };
    lamp.shape == kernels::areaLamp ? aim(std::true_type()) : aim(std::false_type());
}

} // namespace

SurfelLighting::SurfelLighting(const SelfTransfers& transfers, const kernels::PropSet& set, const Occluders& scene,
                               const Occluders& props, float reach)
    : transfers_(transfers), set_(set), scene_(scene), props_(props), reach_(reach),
      points_(transfers.surfels.size() * pointsPerSurfel), blends_(transfers.surfels.size()),
      direct_(blends_.size(), vec4(0.0f)), arriving_(direct_), light_(direct_) {}

void SurfelLighting::place(const kernels::ProbeNet& net, const PropTiles& tiles) {
    forEachIndex(blends_.size(), [&](std::size_t i) {
        const kernels::Surfel& surfel = transfers_.surfels[i];
        for (std::size_t point = 0; point < pointsPerSurfel; ++point) {
            points_[i * pointsPerSurfel + point] = placedPoint(set_.props[surfel.prop], surfel.points[point]);
        }
        const auto [position, normal] = points_[i * pointsPerSurfel];
        blends_[i] = net.probesAt(position);
        blends_[i].weights *= set_.opennessAmong(tiles.dimming({position, position}), position,
                                                 kernels::unpackDirection(normal), surfel.prop);
    });
}

void SurfelLighting::addLamp(const LitLamp& lit) {
    const kernels::Lamp& lamp = lit.lamp;
    const SunSheets* sheets = blends_.empty() ? nullptr : scene_.castSheets(lamp);
    forEachIndex((points_.size() + RayBundle::size - 1) / RayBundle::size, [&](std::size_t run) {
        const std::size_t first = run * RayBundle::size;
        const std::size_t count = std::min(RayBundle::size, points_.size() - first);
        RayBundle bundle;
        aimAtLamp(lamp, reach_, std::span(points_).subspan(first, count), std::uint32_t(first), bundle);
        if (lamp.castsShadows != 0) {
            if (sheets != nullptr) {
                sheets->dim(bundle);
            }
            scene_.trace(bundle, sheets);
            props_.trace(bundle, nullptr);
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            direct_[(first + lane) / pointsPerSurfel] += bundle.light[lane] * vec4(lit.strength, 0.0f);
        }
    });
}

kernels::PropLight SurfelLighting::light(std::span<const vec4> probeRows, const kernels::Ambient& ambient) {
    const kernels::PropLight result{probeRows, transfers_.surfelInSlot, light_};
    forEachRun(light_.size(), surfelsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const kernels::Surfel& surfel = transfers_.surfels[i];
            const kernels::Surroundings room = lookAround(result, surfel, set_.props[surfel.prop], blends_[i]);
            arriving_[i] = ambient.indirectGain * (std::exchange(direct_[i], vec4(0.0f)) + room.arriving);
            light_[i] = room.correction;
        }
    });
    forEachRun(light_.size(), surfelsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            vec4 sum = light_[i];
            for (std::size_t link = transfers_.surfels[i].firstLink; link < transfers_.surfels[i].endLink; ++link) {
                sum += lightAlongLink(transfers_.links[link], arriving_[transfers_.links[link].surfel]);
            }
            light_[i] = sum;
        }
    });
    return result;
}

} // namespace matchlight
