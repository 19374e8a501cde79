#include "render/shading/lobe.h"

#include "core/scene/material.h"

#include "core/image/image.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr int albedoTableSide = 33;

/// Schlick's term is linear in the reflectances head-on (x) and at grazing (y). By cosEye, then by the root of alpha.
Raster<vec2> tabulateLobeAlbedo() {
    constexpr unsigned samples = 256;
    Raster<vec2> table({albedoTableSide, albedoTableSide}, vec2(0.0f));
    for (int row = 0; row < albedoTableSide; ++row) {
        for (int column = 0; column < albedoTableSide; ++column) {
            const vec2 at = max(vec2(column, row) / float(albedoTableSide - 1), vec2(0.01f));
            const vec3 toEye(std::sqrt(1.0f - at.x * at.x), 0.0f, at.x);
            const Lobe lobe = Lobe::gloss({0.0f, 0.0f, 1.0f}, toEye, at.y * at.y);
            for (unsigned i = 0; i < samples; ++i) {
                const vec2 u = kernels::latticePoint(i, samples, {0.5f, 0.0f});
                const Lobe::Sample sample = lobe.sample(kernels::discPoint(u));
                const float cosHalf = dot(toEye, kernels::unit(toEye + sample.direction));
                const float grazing = kernels::fresnel({0.0f, 1.0f, 0.0f}, cosHalf).x;
                table.at(column, row) += vec2(1.0f - grazing, grazing) * (sample.weight / samples);
            }
        }
    }
    return table;
}

} // namespace

// The visible facets, by the spherical caps of Dupuy and Benyoub (2023).
Lobe::Sample Lobe::sampleGloss(vec2 disc) const {
    const vec3 stretch(alpha_, alpha_, 1.0f);
    const vec3 toEye = kernels::intoFrame(frame_, toEye_);
    const vec3 stretched = kernels::unit(toEye * stretch);
    const float z = 1.0f - dot(disc, disc) * (1.0f + stretched.z);
    const vec3 onCap(disc * std::sqrt(std::max((1.0f + stretched.z) * (1.0f + z), 0.0f)), z);
    const vec3 toLight = reflect(-toEye, kernels::unit((onCap + stretched) * stretch));

    const float cosEye = std::max(toEye.z, 0.0f);
    const float cosLight = std::max(toLight.z, 0.0f);
    return {kernels::outOfFrame(frame_, toLight), kernels::ggxVisibility(alpha_, cosEye, cosLight) * cosLight * 2.0f *
                                                      (cosEye + kernels::smithRoot(alpha_, cosEye))};
}

float Lobe::density(vec3 direction) const {
    if (alpha_ == 0.0f) {
        return reflectance(direction);
    }
    const float cosEye = std::max(dot(frame_.z, toEye_), 0.0f);
    return kernels::ggxDistribution(alpha_, frame_.z, kernels::unit(toEye_ + direction)) /
           (2.0f * (cosEye + kernels::smithRoot(alpha_, cosEye)));
}

float Lobe::reflectance(vec3 direction) const {
    return alpha_ == 0.0f ? kernels::matteReflection(frame_.z, {direction, 1.0f})
                          : kernels::ggxReflectance(alpha_, frame_.z, toEye_, direction);
}

vec3 lobeAlbedo(vec3 specular, float alpha, float cosEye) {
    static const Raster<vec2> table = tabulateLobeAlbedo();
    const vec2 at = clamp(vec2(cosEye, std::sqrt(alpha)), 0.0f, 0.9999f) * float(albedoTableSide - 1);
    const ivec2 cell(at);
    const vec2 along = at - vec2(cell);
    const vec2 terms = mix(mix(table.at(cell.x, cell.y), table.at(cell.x + 1, cell.y), along.x),
                           mix(table.at(cell.x, cell.y + 1), table.at(cell.x + 1, cell.y + 1), along.x), along.y);
    return terms.x * specular + terms.y * kernels::fresnel(specular, 0.0f);
}

vec3 matteAlbedo(const Finish& finish) {
    constexpr float meanCosine = 0.6f;
    return finish.albedo * kernels::matteShare(finish.specular) + lobeAlbedo(finish.specular, finish.alpha, meanCosine);
}

vec3 meanMatteAlbedo(const Material& material) {
    constexpr unsigned probes = 64;
    vec3 sum(0.0f);
    for (unsigned i = 0; i < probes; ++i) {
        sum += matteAlbedo(material.finishAt(kernels::evenPoint(i)));
    }
    return sum / float(probes);
}

} // namespace matchlight
