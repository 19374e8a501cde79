#pragma once

#include "core/base/vectors.h"

#include <cstdint>
#include <vector>

namespace matchlight {

struct Phase;
struct Prop;

/// A grid round a prop, in its model's space, that says how much of each point's view the prop fills. A cell holds the
/// prop's vector form factor and its share of all directions. Both fade to zero at the grid's faces.
struct OcclusionField {
    vec3 corner;
    float cellSize;
    uvec3 size;
    std::uint32_t firstCell;

    [[nodiscard]] Bounds bounds() const { return {corner, corner + cellSize * vec3(size - 1U)}; }
};

/// One for each prop of a scene.
struct OcclusionFields {
    std::vector<OcclusionField> fields;
    std::vector<vec4> cells;
};

[[nodiscard]] OcclusionFields bakeOcclusionFields(const std::vector<Prop>& props, std::uint32_t cellsEach,
                                                  const Phase& phase);

} // namespace matchlight
