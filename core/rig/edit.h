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

/// Without a pose, the prop stands where its scene puts it.
struct PropEdit {
    std::string name;
    std::optional<Pose> before;
    std::optional<Pose> after;

    bool operator==(const PropEdit&) const = default;
};

using Edit = std::variant<LightEdit, MethodEdit, PropEdit>;

/// The edit that takes a prop from its pose in the rig to `after`.
[[nodiscard]] PropEdit propEditIn(const Rig& rig, const std::string& name, std::optional<Pose> after);

[[nodiscard]] Edit inverse(const Edit& edit);

/// Throws an Error if the rig is not in the edit's `before` state.
void applyEdit(Rig& rig, const Edit& edit);

} // namespace matchlight
