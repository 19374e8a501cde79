#pragma once

#include "core/base/vectors.h"

#include <cstdint>
#include <vector>

namespace matchlight {

/// Triangles in world space: metres, +Y up. There is at least one, and none has zero area.
struct Mesh {
    std::vector<vec3> positions;
    std::vector<vec3> normals; ///< One per position: unit length, or zero where the surface is flat-shaded.
    std::vector<vec2> uvs;     ///< One per position.
    std::vector<uvec3> triangles;
    std::vector<std::uint32_t> materialOfTriangle;
    Bounds bounds;
    std::vector<vec3> tints; ///< Vertex colours, which multiply the albedo. One per position, or none at all.

    /// Its length is twice the triangle's area.
    [[nodiscard]] vec3 planeOf(std::size_t triangle) const {
        const uvec3 corners = triangles[triangle];
        return cross(positions[corners.y] - positions[corners.x], positions[corners.z] - positions[corners.x]);
    }
    [[nodiscard]] float areaOf(std::size_t triangle) const { return 0.5f * length(planeOf(triangle)); }
};

} // namespace matchlight
