#pragma once

#include "core/scene/mesh.h"
#include "core/terrain/terrain.h"

#include <span>

namespace matchlight {

/// Each part of the ground comes from the finest window over it, with no cracks between them. A cell is split from
/// its first node to its last, and is left out where it has no data.
void appendGround(Mesh& mesh, const TerrainTile& ground, std::span<const TileWindow> windows, std::uint32_t material);

void appendClouds(Mesh& mesh, const CloudLayer& clouds, std::uint32_t material);

} // namespace matchlight
