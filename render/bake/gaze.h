#pragma once

#include "render/rays/embree.h"
#include "render/shading/lobe.h"

#include <array>
#include <numeric>
#include <span>

namespace matchlight {

/// A point and the directions from which it gathers light.
struct Gaze {
    vec3 origin{0.0f};
    Lobe lobe = Lobe::matte({0.0f, 0.0f, 1.0f});
};

/// A row of a matrix is the mean light of these gazes, each of which takes one lane of every ray packet.
using RowGazes = std::array<Gaze, raysPerPacket>;

/// Calls `deal(lane, member)` for each lane, giving members lanes in proportion to their weights.
template <typename Deal>
void dealLanes(std::span<const float> weights, Deal deal) {
    const float perLane = std::accumulate(weights.begin(), weights.end(), 0.0f) / raysPerPacket;
    std::size_t member = 0;
    float dealt = weights[0];
    for (std::size_t lane = 0; lane < raysPerPacket; ++lane) {
        while (member + 1 < weights.size() && dealt < perLane * (float(lane) + 0.5f)) {
            dealt += weights[++member];
        }
        deal(lane, member);
    }
}

} // namespace matchlight
