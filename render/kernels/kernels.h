#pragma once

// The formulas that both back ends and the path tracer share. The .glsl files here keep to what GLSL and C++ with GLM
// have in common: float suffixes, no swizzles, no out parameters, and struct members in groups of 16 bytes. They
// select rather than branch, so that a loop over them vectorises.

#include "core/base/vectors.h"

#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>

#include <bit>
#include <cstdint>

#define KERNEL [[gnu::always_inline]] inline
#define CONSTANT_KERNEL constexpr
#define CONSTANT inline constexpr

namespace matchlight::kernels {

using uint = std::uint32_t;
using glm::abs;
using glm::clamp;
using glm::floor;
using glm::max;
using glm::min;
using glm::mix;
using glm::sqrt;

KERNEL uint floatBitsToUint(float value) {
    return std::bit_cast<uint>(value);
}

KERNEL float uintBitsToFloat(uint bits) {
    return std::bit_cast<float>(bits);
}

#include "render/kernels/all.glsl"

} // namespace matchlight::kernels

#undef KERNEL
#undef CONSTANT_KERNEL
#undef CONSTANT
