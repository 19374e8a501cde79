#pragma once

// The formulas of probes and props. Those that read arrays are in files of their own, which a shader includes after
// its buffers and a C++ struct includes after members of the same names. There READS makes them const.

#include "render/kernels/kernels.h"

#define KERNEL [[gnu::always_inline]] inline
#define CONSTANT inline constexpr

namespace matchlight::kernels {

#include "render/kernels/probe.glsl"

#include "render/kernels/prop.glsl"

} // namespace matchlight::kernels

#undef KERNEL
#undef CONSTANT
