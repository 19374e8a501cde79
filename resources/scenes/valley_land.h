#pragma once

#include "resources/scenes/kit/set.h"

namespace matchlight::modelling {

inline constexpr float lakeLevel = -4.0f;

/// A glacial valley that runs north from a lake, with a level knoll at the origin.
[[nodiscard]] TerrainTile valleyGround();
/// Meadow, forest, rock and snow.
[[nodiscard]] Texture valleyCover(const TerrainTile& ground);

/// From 0 in the open to 1 where trees stand close.
[[nodiscard]] float forestAt(const TerrainTile& ground, vec2 point);

} // namespace matchlight::modelling
