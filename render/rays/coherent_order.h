#pragma once

#include "core/base/vectors.h"

#include <algorithm>
#include <bit>
#include <span>

namespace matchlight {

/// Puts the first `count` items on one side of a plane across their longest extent.
template <typename Item, typename PositionOf>
void splitCoherently(std::span<Item> items, std::size_t count, PositionOf positionOf) {
    Bounds bounds;
    for (const Item& item : items) {
        bounds.grow(positionOf(item));
    }
    const vec3 extent = bounds.upper - bounds.lower;
    const int axis = extent.x >= std::max(extent.y, extent.z) ? 0 : 1 + int(extent.z > extent.y);
    std::ranges::nth_element(items, items.begin() + count, {},
                             [&](const Item& item) { return positionOf(item)[axis]; });
}

/// Orders items so that each aligned run of `run`, 2 x `run`, 4 x `run` and so on lies close together in space.
template <typename Item, typename PositionOf>
void orderCoherently(std::span<Item> items, std::size_t run, PositionOf positionOf) {
    if (items.size() > run) {
        const std::size_t middle = run * std::bit_floor((items.size() - 1) / run);
        splitCoherently(items, middle, positionOf);
        orderCoherently(items.first(middle), run, positionOf);
        orderCoherently(items.subspan(middle), run, positionOf);
    }
}

} // namespace matchlight
