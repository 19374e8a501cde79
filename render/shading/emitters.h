#pragma once

#include "render/rays/stage.h"

#include <vector>

namespace matchlight {

/// Picks points on the glowing triangles in proportion to their power.
class Emitters {
public:
    struct Sample {
        vec3 direction;
        vec3 radiance; ///< As it arrives, shadows included.
        float density; ///< Per steradian.
    };

    /// The stage must outlive this.
    explicit Emitters(const Stage& stage);

    [[nodiscard]] bool empty() const { return triangles_.empty(); }
    [[nodiscard]] bool glows(const Hit& hit) const { return !empty() && brightnessOf(hit.triangle) > 0.0f; }

    /// `u` is a point of the unit square.
    [[nodiscard]] Sample sample(vec3 from, vec2 u) const;
    /// How likely `sample` was to choose this hit of a ray along `direction`, per steradian.
    [[nodiscard]] float density(const Hit& hit, vec3 direction) const;

private:
    [[nodiscard]] float brightnessOf(std::uint32_t triangle) const;

    const Stage& stage_;
    std::vector<std::uint32_t> triangles_;
    std::vector<double> powerBefore_{0.0}; ///< One more than there are triangles.
};

} // namespace matchlight
