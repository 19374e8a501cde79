#pragma once

#include "render/base/parallel.h"
#include "render/terrain/terrain_kernels.h"

#include <algorithm>

namespace matchlight {

/// Neighbouring lanes of a sweep, which one core takes across the tile side by side.
struct Strip {
    kernels::Sweep sweep;
    int firstLane;
    int laneCount;

    /// The part of the strip that has nodes in a row.
    struct Row {
        int row;
        int first; ///< Counted from the strip's first lane.
        int count;
        int column; ///< Of the first.
    };

    [[nodiscard]] Row rowAfter(int steps) const {
        const int row = kernels::rowAfter(sweep, steps);
        const int column = firstLane + shiftOfRow(sweep, row);
        const int first = std::max(-column, 0);
        return {row, first, std::max(std::min(laneCount, sweep.size.x - column) - first, 0), column + first};
    }
};

/// As forEachLane, but counting in the type of a column, without which the compiler sees no run of heights.
template <typename Body>
[[gnu::always_inline]] inline void forEachNodeInRow(Strip::Row row, Body body) {
#pragma omp simd
    for (int i = 0; i < row.count; ++i) {
        body(i);
    }
}

/// On every core. No two strips share a node.
template <typename Work>
void forEachStrip(const kernels::Sweep& sweep, int widest, Work work) {
    const ivec2 lanes = lanesOf(sweep);
    const int width = std::clamp(sweep.size.x / 128 * 16, 64, widest);
    forEachRun(lanes.y - lanes.x, width, [&](std::size_t begin, std::size_t end) {
        work(Strip{sweep, lanes.x + int(begin), int(end - begin)});
    });
}

} // namespace matchlight
