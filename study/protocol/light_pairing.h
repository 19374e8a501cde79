#pragma once

#include "core/rig/restrictions.h"
#include "core/rig/rig.h"

#include <functional>

namespace matchlight {

/// Whether lights of this type have the parameter at all.
[[nodiscard]] bool typeHas(LightType type, Parameter parameter);

/// The way a spot, area light or sun shines.
[[nodiscard]] float degreesBetweenAims(const Light& first, const Light& second);

/// The parameters in which two lights differ by more than rounding, among those that both have.
[[nodiscard]] std::set<Parameter> differingParameters(const Light& first, const Light& second);

struct LightPair {
    const Light* first;
    const Light* second;
};

using PairingCost = std::function<double(const Light& first, const Light& second)>;

/// Pairs each shining light of the smaller rig with one of the other, at the least total cost. The pointers lead
/// into the rigs.
[[nodiscard]] std::vector<LightPair> pairLights(const Rig& first, const Rig& second, const PairingCost& cost);

/// A cost that pairs lights of one type before any others, and then the nearest.
[[nodiscard]] double lightDissimilarity(const Light& first, const Light& second);

/// Those that are not muted.
[[nodiscard]] std::vector<const Light*> shiningLights(const Rig& rig);

} // namespace matchlight
