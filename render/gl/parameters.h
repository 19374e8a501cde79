#pragma once

#include "render/kernels/kernels.h"

#define CONSTANT inline constexpr

namespace matchlight::kernels {

#include "render/gl/shaders/parameters.glsl"

} // namespace matchlight::kernels

#undef CONSTANT
