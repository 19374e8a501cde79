#pragma once

#include "core/base/vectors.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace matchlight {

/// Stays with a light through every edit, undo and replay.
enum class LightId : std::uint32_t {};

enum class LightType : std::uint8_t { Omni, Spot, Area, Sun, Sky };

/// A key casts shadows. A fill reaches every surface that faces it, whatever is in the way.
enum class LightRole : std::uint8_t { Key, Fill };

/// As files and tables spell them, in the enumerators' order.
inline constexpr std::array<std::string_view, 5> lightTypeNames{"omni", "spot", "area", "sun", "sky"};
inline constexpr std::array<std::string_view, 2> lightRoleNames{"key", "fill"};

/// Fields that its type does not use are kept, so that changing the type and back loses nothing.
struct Light {
    LightId id{};
    std::string name;
    LightType type = LightType::Omni;
    LightRole role = LightRole::Key;
    bool muted = false;
    vec3 color{1.0f};                  ///< Linear sRGB.
    float intensity = 1.0f;            ///< Omni, spot: radiant intensity. Area, sky: radiance. Sun: irradiance.
    vec3 position{0.0f};               ///< Omni, spot, area. Metres.
    vec3 target{0.0f, -1.0f, 0.0f};    ///< Spot, area.
    float innerAngle = 20.0f;          ///< Spot. Degrees off the axis.
    float outerAngle = 30.0f;          ///< Spot. Degrees off the axis.
    vec2 size{1.0f};                   ///< Area. Width and height in metres.
    vec3 direction{0.0f, -1.0f, 0.0f}; ///< Sun. The way its light travels; any length but zero.
    float angle = 0.0f;                ///< Sun. Its disc's diameter in degrees.

    bool operator==(const Light&) const = default;
};

/// Unit axes of a spot, area or sun. `right` lies level, along X if the light is aimed vertically.
struct LightAxes {
    vec3 right;
    vec3 up;
    vec3 forward;
};

[[nodiscard]] LightAxes axesOf(const Light& light);

} // namespace matchlight
