#pragma once

#include "render/terrain/terrain_fields.h"

namespace matchlight {

/// Adds the sky that each texel of the first tile sees in the sweep's wedge. See kernels/terrain_horizons.glsl.
void addSkyOfWedge(const TerrainFields& fields, const kernels::Sweep& sweep, std::span<float> sky);

} // namespace matchlight
