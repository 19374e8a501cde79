#include "render/radiosity/reconstruction.h"

#include "core/base/parallel.h"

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

/// Whether light could pass between two points over the surface. The way bends to clear a convex one.
bool areConnected(const Stage& stage, kernels::PatchPoint a, kernels::PatchPoint b) {
    const vec3 normalA = kernels::unpackDirection(a.normal);
    const vec3 normalB = kernels::unpackDirection(b.normal);
    const vec3 span = b.position - a.position;
    const float bulge = std::max({-dot(span, normalA), dot(span, normalB), 0.0f});
    const vec3 apex = a.position + 0.5f * span + (0.05f * length(span) + bulge) * kernels::unit(normalA + normalB);
    const auto sees = [&](vec3 from) {
        return stage.transmittance({from, kernels::unit(apex - from)}, distance(from, apex)) > 0.0f;
    };
    return sees(a.position) && sees(b.position);
}

/// An element that seems shut away may still show through a chink, so it takes light from all, but gives none.
bool takesLightFrom(const Stage& stage, const Exposure& taker, const Exposure& giver) {
    if (giver.share == 0.0f || taker.share == 0.0f) {
        return taker.share == 0.0f;
    }
    // Several tries, since a chair leg may stand in the way of one.
    return !std::ranges::equal(taker.lookouts, giver.lookouts,
                               [&](auto a, auto b) { return !areConnected(stage, a, b); });
}

} // namespace

Reconstruction::Reconstruction(const Stage& stage, const Elements& elements, const Progress& progress)
    : smoothing_(elements.all.size()) {
    const std::size_t count = elements.all.size();
    std::ranges::transform(elements.all, std::back_inserter(receivers_.all), receiverOf);
    receivers_.link();
    receivers_.all.push_back({featuresOf({}, {}, 0.0f, 1e6f), featuresOf(vec3(1.0f), vec3(1.0f), 1.0f, 1.0f)});

    forEachIndex(count, [&](std::size_t self) {
        progress.throwIfCancelled();
        Receivers::Neighbours& neighbours = receivers_.neighbours[self];
        auto& weights = smoothing_[self];
        bool metSelf = false; // A scene with few elements repeats it.
        float openArea = 0.0f;
        for (std::size_t k = 0; k < neighbours.size(); ++k) {
            const std::size_t other = neighbours[k];
            const Element& giver = elements.all[other];
            if (other == self ? std::exchange(metSelf, true)
                              : !takesLightFrom(stage, elements.all[self].exposure, giver.exposure)) {
                neighbours[k] = std::uint16_t(count);
                continue;
            }
            const bool open = giver.exposure.share > 0.0f;
            weights[k] = (open ? 1.0f : 0.02f) * giver.area * std::exp(-0.65f * receivers_.separationOf(self, other));
            openArea += weights[k] * (open ? giver.exposure.share : 1.0f);
        }
        std::ranges::transform(weights, weights.begin(), [&](float weight) { return weight / openArea; });
    });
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
