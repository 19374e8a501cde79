#pragma once

#include "core/base/vectors.h"
#include "core/image/image.h"

#include <memory>
#include <string>

namespace matchlight {

/// Repeats in both directions; v = 0 is the bottom row.
using Texture = std::shared_ptr<const Raster<Rgba8>>;

/// How one point of a surface treats light: Lambert under a GGX lobe, as in glTF. Both sides are alike.
struct Finish {
    vec3 albedo{0.8f};
    vec3 specular{0.0f}; ///< The lobe's reflectance at normal incidence. Zero means no lobe at any angle.
    float alpha = 1.0f;  ///< GGX width, 0 to 1.
    vec3 emission{0.0f}; ///< Radiance.
};

struct Material {
    std::string name;
    Finish finish;
    float metallic = 0.0f; ///< Moves this share of the albedo into the lobe.
    float opacity = 1.0f;  ///< The rest of the light passes straight through, as through a window.
    Texture albedoMap;     ///< Each map may be null, and multiplies its value.
    Texture emissionMap;
    Texture metalRoughMap; ///< Linear; roughness in green and metallic in blue.
    Texture cutoutMap;     ///< The surface is absent where the nearest texel's alpha is under 128.
    Texture normalMap;     ///< Linear, in tangent space: red leans along +u and green along +v.
    float relief = 1.0f;   ///< Scales how far the normal map leans.

    /// `tint` is the mesh's vertex colour there.
    [[nodiscard]] Finish finishAt(vec2 uv, vec3 tint = vec3(1.0f)) const;
    /// Along +u, along +v and out of the surface; of any length. The material must have a normal map.
    [[nodiscard]] vec3 mappedNormalAt(vec2 uv) const;
};

} // namespace matchlight
