#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <limits>

namespace matchlight {

using glm::ivec2;
using glm::uvec2;
using glm::uvec3;
using glm::uvec4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

struct Ray {
    vec3 origin;
    vec3 direction; ///< Unit length.
};

/// An axis-aligned box, empty until it is grown.
struct Bounds {
    vec3 lower{std::numeric_limits<float>::infinity()};
    vec3 upper{-std::numeric_limits<float>::infinity()};

    void grow(vec3 point) {
        lower = min(lower, point);
        upper = max(upper, point);
    }
    [[nodiscard]] vec3 centre() const { return 0.5f * (lower + upper); }
    [[nodiscard]] float diagonal() const { return distance(lower, upper); }
};

} // namespace matchlight
