#pragma once

#include "render/probes/probe_kernels.h"

#include <span>

#define READS const

namespace matchlight::kernels {

/// All that props take their indirect light from.
struct PropLight {
    std::span<const vec4> probeRows;
    std::span<const uint> surfelInSlot;
    std::span<const vec4> surfelLight;

#include "render/kernels/probe_light.glsl"
#include "render/kernels/surfel_light.glsl"
};

} // namespace matchlight::kernels

#undef READS
