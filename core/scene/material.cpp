#include "core/scene/material.h"

#include "core/image/color.h"

namespace matchlight {
namespace {

/// Filters bilinearly, after `decode` has made each texel linear.
template <typename Decode>
vec3 sampleTexture(const Raster<Rgba8>& texture, vec2 uv, Decode decode) {
    const ivec2 size(texture.size.width, texture.size.height);
    const vec2 position = fract(vec2(uv.x, -uv.y)) * vec2(size) - 0.5f;
    const vec2 weight = fract(position);
    const ivec2 low = (ivec2(floor(position)) + size) % size;
    const ivec2 high = (low + 1) % size;
    const auto row = [&](int y) { return mix(decode(texture.at(low.x, y)), decode(texture.at(high.x, y)), weight.x); };
    return mix(row(low.y), row(high.y), weight.y);
}

vec3 sampleColorTexture(const Raster<Rgba8>& texture, vec2 uv) {
    const auto& linear = srgbDecodingTable();
    return sampleTexture(texture, uv,
                         [&](Rgba8 texel) { return vec3(linear[texel.r], linear[texel.g], linear[texel.b]); });
}

vec3 sampleLinearTexture(const Raster<Rgba8>& texture, vec2 uv) {
    return sampleTexture(texture, uv, [](Rgba8 texel) { return vec3(texel.r, texel.g, texel.b) / 255.0f; });
}

} // namespace

Finish Material::finishAt(vec2 uv, vec3 tint) const {
    Finish here = finish;
    here.albedo *= tint;
    float metal = metallic;
    if (albedoMap) {
        here.albedo *= sampleColorTexture(*albedoMap, uv);
    }
    if (emissionMap) {
        here.emission *= sampleColorTexture(*emissionMap, uv);
    }
    if (metalRoughMap) {
        const vec3 texel = sampleLinearTexture(*metalRoughMap, uv);
        here.alpha *= texel.g * texel.g;
        metal *= texel.b;
    }
    here.specular = mix(here.specular, here.albedo, metal);
    here.albedo *= 1.0f - metal;
    return here;
}

vec3 Material::mappedNormalAt(vec2 uv) const {
    return (2.0f * sampleLinearTexture(*normalMap, uv) - 1.0f) * vec3(relief, relief, 1.0f);
}

} // namespace matchlight
