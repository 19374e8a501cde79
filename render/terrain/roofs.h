#pragma once

#include "core/terrain/tiles.h"

namespace matchlight {

struct Scene;

/// Raises each node to the top of whatever stands over it in a scene that has a terrain, props included.
void raiseToRoofs(TerrainTile& ground, const Scene& scene);

} // namespace matchlight
