#pragma once

#include "render/probes/probe_kernels.h"

#include <vector>

#define READS const

namespace matchlight::kernels {

/// Probes joined into a Delaunay net of tetrahedra.
struct ProbeNet {
    std::vector<Probe> probes;
    std::vector<Tetrahedron> tetrahedra;
    NetIndex netIndex{};

    /// Takes one or more probes, in any arrangement.
    explicit ProbeNet(std::vector<Probe> placed);

    /// Each pair of neighbouring probes, once.
    [[nodiscard]] std::vector<uvec2> edges() const;

#include "render/kernels/probe_net.glsl"
};

} // namespace matchlight::kernels

#undef READS
