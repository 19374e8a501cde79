#pragma once

#include "core/base/vectors.h"

#include <map>
#include <string>

namespace matchlight {

/// Where a prop stands. Props stay upright.
struct Pose {
    vec3 position{0.0f}; ///< Of its model's origin. Metres.
    float turn = 0.0f;   ///< About the vertical through that origin. Degrees, anticlockwise as seen from above.

    /// From the model's axes to the world's.
    [[nodiscard]] vec3 turned(vec3 direction) const;
    [[nodiscard]] vec3 placed(vec3 point) const { return position + turned(point); }

    bool operator==(const Pose&) const = default;
};

/// By the name of the prop. One that is not named stands where its scene puts it.
using Poses = std::map<std::string, Pose>;

/// The shorter way round from one turn to another, from -180 to 180.
[[nodiscard]] float degreesBetween(float from, float to);

/// Whether two poses differ by more than rounding.
[[nodiscard]] bool differ(const Pose& first, const Pose& second);

} // namespace matchlight
