#pragma once

#include "app/panels/number_field.h"
#include "app/tools/site.h"
#include "core/rig/restrictions.h"

#include <vector>

namespace matchlight {

/// One number of a light, in the units in which people think of it.
struct LightNumber {
    NumberField::Spec field;
    const char* gesture = "";
    Parameter parameter{};
    std::optional<LightType> onlyFor;
    double (*read)(const Light&) = nullptr;
    void (*write)(Light&, float value) = nullptr;
    /// The slider's range, where that depends on the scene.
    NumberField::Range (*usual)(const Light&, const SceneSite&) = nullptr;
};

/// In the panel's order.
[[nodiscard]] std::vector<LightNumber> lightNumbers();

/// Gives the light another hue at the same peak.
void recolor(Light& light, vec3 hue);

} // namespace matchlight
