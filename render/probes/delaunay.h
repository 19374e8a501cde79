#pragma once

#include "core/base/vectors.h"

#include <span>
#include <vector>

namespace matchlight {

/// The corners of each Delaunay tetrahedron. The points must lie within about 1 of the origin, and not in one plane.
/// Points that share a sphere, as those of a regular grid do, give no flat tetrahedra.
[[nodiscard]] std::vector<uvec4> delaunayTetrahedra(std::span<const glm::dvec3> points);

} // namespace matchlight
