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
        BoxTree<Width> boxes = buildBoxTree<Width>(*stage.scene().mesh, stage.scene().terrain.get());
        nodes = std::move(boxes.nodes);
        triangles.reserve(boxes.triangles.size());
        for (const std::uint32_t triangle : boxes.triangles) {
            triangles.push_back(stage.triangle(triangle));
        }
    }
};

} // namespace matchlight
