#pragma once

#include "core/rig/light.h"
#include "core/rig/pose.h"

#include <vector>

namespace matchlight {

enum class LightingMethod : std::uint8_t {
    Transfer,  ///< Direct light and every bounce.
    Direct,    ///< Indirect light switched off.
    Radiosity, ///< Direct light, and bounces solved over patches of the whole scene.
};

inline constexpr std::array<std::string_view, 3> lightingMethodNames{"transfer", "direct", "radiosity"};

/// Everything that can change while a scene stays put.
struct Rig {
    std::vector<Light> lights;
    LightingMethod method = LightingMethod::Transfer; ///< Set by a task or a command; rig files do not hold it.
    Poses poses;

    /// Null if the rig has no such light.
    [[nodiscard]] const Light* find(LightId id) const;
    [[nodiscard]] LightId highestId() const; ///< Zero, which no light has, if there are none.

    bool operator==(const Rig&) const = default;
};

} // namespace matchlight
