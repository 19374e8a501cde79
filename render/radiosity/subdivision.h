#pragma once

#include "render/radiosity/fragments.h"

namespace matchlight {

/// Fragments that lie close together and face alike. Those that are left when the dividing ends are the elements.
struct SurfaceGroup {
    Fragments fragments;
    Cluster summary;
    float enclosure = 1.0f; ///< About the share of its light that lands on open surfaces.
    float nearness = 1.0f;  ///< 1 around the camera and its subject, and falling with the square of distance beyond.
    Partition::Verdict verdict;
};

/// At most `count` groups, neighbours mostly together. They have about equal areas, whatever the size of the
/// triangles, except where little light is exchanged: outer walls, hidden cavities and the far reaches of the ground.
[[nodiscard]] std::vector<SurfaceGroup> subdivideSurfaces(const Stage& stage, Cutter& cutter, std::size_t count,
                                                          const Progress& progress);

} // namespace matchlight
