#pragma once

#include "render/kernels/kernels.h"

#define KERNEL [[gnu::always_inline]] inline
#define CONSTANT inline constexpr

namespace matchlight::kernels {

using glm::ivec3;

using Field = const float*;

KERNEL float valueAt(Field field, int index) {
    return field[index];
}

#include "render/kernels/terrain.glsl"

#include "render/kernels/terrain_lanes.glsl"

#include "render/kernels/terrain_horizons.glsl"
#include "render/kernels/terrain_sheets.glsl"

} // namespace matchlight::kernels

#undef KERNEL
#undef CONSTANT
