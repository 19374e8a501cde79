#pragma once

#include "core/base/vectors.h"

namespace matchlight {

inline constexpr float warmestKelvin = 1700.0f;
inline constexpr float neutralKelvin = 6500.0f;
inline constexpr float coolestKelvin = 15000.0f;

/// The linear colour of a black body, balanced so that `neutralKelvin` is white. Its largest channel is 1.
[[nodiscard]] vec3 colorOfTemperature(float kelvin);

/// The temperature with the same share of red, or the nearer end of the range.
[[nodiscard]] float temperatureOfColor(vec3 color);

} // namespace matchlight
