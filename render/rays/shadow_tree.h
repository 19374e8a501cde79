#pragma once

#include "render/rays/stage.h"

#include <vector>

namespace matchlight {

/// What a back end traces its shadow rays through. For widths of 4 and 8.
template <int Width>
struct ShadowTree {
    using Node = typename BoxTree<Width>::Node;

    std::vector<Node> nodes;
    std::vector<kernels::ShadowTriangle> triangles;

    explicit ShadowTree(const Stage& stage) {
        const Mesh& mesh = *stage.scene().mesh;
        BoxTree<Width> boxes = buildBoxTree<Width>(mesh);
        nodes = std::move(boxes.nodes);
        triangles.reserve(boxes.triangles.size());
        for (const std::uint32_t triangle : boxes.triangles) {
            const uvec3 corners = mesh.triangles[triangle];
            const vec3 corner = mesh.positions[corners.x];
            triangles.push_back({.corner = corner,
                                 .veil = stage.veils().veilOfTriangle[triangle],
                                 .edge1 = mesh.positions[corners.y] - corner,
                                 .edge2 = mesh.positions[corners.z] - corner});
        }
    }
};

} // namespace matchlight
