#pragma once

#include "render/cpu/ray_bundle.h"
#include "render/terrain/terrain_fields.h"

#include <optional>

namespace matchlight {

/// The shadows of the ground and the clouds under one sun at a time, on the CPU. See kernels/terrain.glsl.
class SunSheets {
public:
    explicit SunSheets(const Terrain& terrain) : fields_(terrain), ridges_(fields_.texelCount()) {}

    /// Coarse to fine. A tile's lines start with the ridges that the coarser tile has there, so a mountain far outside
    /// it still casts its shadow. Nothing is done if the sun is the same as before.
    void cast(const kernels::Lamp& sun);

    /// Takes from each ray's light what is shadowed at its origin. With an eye, edges are anti-aliased for it.
    void dim(RayBundle& bundle, const kernels::Eye& eye = {}) const;

private:
    TerrainFields fields_;
    std::optional<kernels::Lamp> sun_;
    kernels::Sheets sheets_{};
    std::vector<vec4> ridges_;
};

/// The sunlight on each texel of the first tile.
void lightTexels(const TerrainFields& fields, const kernels::Sheets& sheets, std::span<float> light);

} // namespace matchlight
