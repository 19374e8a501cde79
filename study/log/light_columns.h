#pragma once

#include "core/rig/light.h"

#include <tuple>

namespace matchlight {

/// A light's numbers in the order of the events table's columns, from `intensity` to `angle`.
template <typename AnyLight>
[[nodiscard]] auto numericColumnsOf(AnyLight& light) {
    return std::tie(light.intensity, light.color.x, light.color.y, light.color.z, light.position.x, light.position.y,
                    light.position.z, light.target.x, light.target.y, light.target.z, light.innerAngle,
                    light.outerAngle, light.size.x, light.size.y, light.direction.x, light.direction.y,
                    light.direction.z, light.angle);
}

} // namespace matchlight
