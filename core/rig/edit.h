#pragma once

#include "core/rig/rig.h"

#include <cstddef>
#include <optional>
#include <variant>

namespace matchlight {

/// With no `before` the light is added, and with no `after` it is deleted.
struct LightEdit {
    LightId id{};
    std::size_t index = 0; ///< Its place in the rig, so that undoing a deletion puts it back there.
    std::optional<Light> before;
    std::optional<Light> after;

    bool operator==(const LightEdit&) const = default;
};

struct MethodEdit {
    LightingMethod before{};
    LightingMethod after{};

    bool operator==(const MethodEdit&) const = default;
};

using Edit = std::variant<LightEdit, MethodEdit>;

[[nodiscard]] Edit inverse(const Edit& edit);

/// Throws an Error if the rig is not in the edit's `before` state.
void applyEdit(Rig& rig, const Edit& edit);

} // namespace matchlight
