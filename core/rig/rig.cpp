#include "core/rig/rig.h"

#include <algorithm>

namespace matchlight {

const Light* Rig::find(LightId id) const {
    const auto found = std::ranges::find(lights, id, &Light::id);
    return found == lights.end() ? nullptr : &*found;
}

LightId Rig::highestId() const {
    return lights.empty() ? LightId{} : std::ranges::max_element(lights, {}, &Light::id)->id;
}

} // namespace matchlight
