#pragma once

#include "core/base/limits.h"
#include "core/rig/light.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>

namespace matchlight {

/// What the pointer does in a view.
enum class Tool : std::uint8_t {
    Move,      ///< Drag a light's handles: move, aim, open the cone, resize.
    Place,     ///< Click a surface to put the light in front of it.
    Pool,      ///< Drag the pool of light.
    Shadow,    ///< Drag a shadow.
    Highlight, ///< Drag a highlight.
};

/// A group of a light's fields that is locked as one.
enum class Parameter : std::uint8_t {
    Type,
    Role,
    Position,
    Aim, ///< A spot's or area light's target, and the sun's direction.
    Intensity,
    Color,
    Cone, ///< Both of a spot's angles.
    Size, ///< An area light's size, and the sun's disc.
};

/// What someone may do to a rig. The defaults allow everything.
struct Restrictions {
    std::set<LightType> types{LightType::Omni, LightType::Spot, LightType::Area, LightType::Sun, LightType::Sky};
    std::set<LightRole> roles{LightRole::Key, LightRole::Fill};
    std::set<Tool> tools{Tool::Move, Tool::Place, Tool::Pool, Tool::Shadow, Tool::Highlight};
    std::set<Parameter> locked;
    std::optional<std::size_t> maxLights;
    bool mayAddAndDelete = true;
    bool maySwitchMethod = true;
    bool mayMoveProps = true;

    [[nodiscard]] bool mayChange(Parameter parameter) const { return !locked.contains(parameter); }
    /// To a rig that has so many lights.
    [[nodiscard]] bool mayAddTo(std::size_t lights) const {
        return mayAddAndDelete && !types.empty() && !roles.empty() && lights < maxLights.value_or(limits::lights);
    }

    bool operator==(const Restrictions&) const = default;
};

} // namespace matchlight
