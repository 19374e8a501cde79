#pragma once

#include "core/scene/material.h"
#include "core/terrain/terrain_description.h"
#include "core/terrain/tiles.h"

namespace matchlight {

/// A level rectangle high over the ground, with a pattern of clouds that repeats.
struct CloudLayer {
    static constexpr int patternSide = 256; ///< In cells.
    static constexpr std::uint32_t triangleCount = 2;
    static constexpr const char* materialName = "terrain/Clouds";

    float height;
    float opacity;
    vec2 lower; ///< Along X and Z.
    vec2 upper;
    /// Metres inside a cloud's outline, and negative outside. Its last row and column repeat the first.
    TerrainTile pattern;

    /// It reaches past the ground by as much as it is high.
    CloudLayer(const CloudDescription& description, const Bounds& ground);

    /// Of the rectangle, for rays.
    [[nodiscard]] Material material() const;
    [[nodiscard]] vec2 uvAt(vec2 point) const { return vec2(point.x, -point.y) / pattern.pointOf(pattern.lastNode()); }
};

} // namespace matchlight
