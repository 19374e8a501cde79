#pragma once

#include "core/image/image.h"
#include "core/scene/camera.h"

#include <vector>

namespace matchlight {

/// Heights at the nodes of a level lattice in the scene, NaN where there is no data. Columns run along X and rows
/// along Z, and so do the two parts of each point here.
struct TerrainTile {
    Raster<float> heights;
    vec2 corner{0.0f}; ///< The first node.
    vec2 spacing{1.0f};

    [[nodiscard]] ivec2 lastNode() const { return {heights.size.width - 1, heights.size.height - 1}; }
    [[nodiscard]] vec2 pointOf(ivec2 node) const { return corner + vec2(node) * spacing; }
    /// Of the nearest node.
    [[nodiscard]] float heightOf(ivec2 node) const {
        node = clamp(node, ivec2(0), lastNode());
        return heights.at(node.x, node.y);
    }
    /// On the bilinear surface.
    [[nodiscard]] float heightAt(vec2 point) const;
    /// The box round every node that has data.
    [[nodiscard]] Bounds bounds() const;
};

/// A square of every `stride`th node of a larger tile.
struct TileWindow {
    ivec2 first;
    ivec2 cells;
    int stride;

    [[nodiscard]] ivec2 last() const { return first + stride * cells; }
};

inline constexpr int cellsAcrossTile = 512;

/// From one that covers all the ground to the finest that the camera can use. Each has half the stride of the one
/// before, lies inside it, and begins and ends on its nodes.
[[nodiscard]] std::vector<TileWindow> windowsAround(const Camera& camera, const TerrainTile& ground,
                                                    int cellsAcross = cellsAcrossTile);

[[nodiscard]] TerrainTile tileIn(const TileWindow& window, const TerrainTile& ground);

} // namespace matchlight
