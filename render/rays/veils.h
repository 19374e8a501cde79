#pragma once

#include "render/kernels/kernels.h"

#include <cstdint>
#include <vector>

namespace matchlight {

struct Scene;

/// The triangles that let light through, in a form that both back ends can read.
struct Veils {
    std::vector<std::uint32_t> veilOfTriangle; ///< kernels::noVeil where the triangle is opaque.
    std::vector<kernels::Veil> veils;
    std::vector<std::uint32_t> maskWords{1U}; ///< Plain glass has the first bit for its mask.

    explicit Veils(const Scene& scene);

    [[nodiscard]] float opacityAt(std::uint32_t veil, vec2 barycentric) const {
        const std::uint32_t bit = kernels::maskBitAt(veils[veil], barycentric.x, barycentric.y);
        return ((maskWords[bit / 32] >> (bit % 32)) & 1U) != 0 ? veils[veil].opacity : 0.0f;
    }
};

} // namespace matchlight
