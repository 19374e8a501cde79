#pragma once

#include "render/kernels/kernels.h"

namespace matchlight {

struct Finish;
struct Material;

/// The directions from which a surface gathers light: by the cosine, or by its GGX lobe as seen from the eye.
class Lobe {
public:
    struct Sample {
        vec3 direction;
        float weight; ///< reflectance / density
    };

    [[nodiscard]] static Lobe matte(vec3 normal) { return {normal, normal, 0.0f}; }
    [[nodiscard]] static Lobe gloss(vec3 normal, vec3 toEye, float alpha) { return {normal, toEye, alpha}; }

    /// Maps the unit disc to directions. Near points give near directions, so an even pattern stays even.
    [[nodiscard]] Sample sample(vec2 disc) const {
        if (alpha_ > 0.0f) {
            return sampleGloss(disc);
        }
        return {kernels::outOfFrame(frame_, vec3(disc, std::sqrt(kernels::max(1.0f - dot(disc, disc), 0.0f)))), 1.0f};
    }
    /// Per steradian.
    [[nodiscard]] float density(vec3 direction) const;
    /// Cosine included, for a white surface.
    [[nodiscard]] float reflectance(vec3 direction) const;

private:
    Lobe(vec3 normal, vec3 toEye, float alpha) : frame_(kernels::frameAround(normal)), toEye_(toEye), alpha_(alpha) {}

    [[nodiscard]] Sample sampleGloss(vec2 disc) const;

    kernels::Frame frame_;
    vec3 toEye_;
    float alpha_; ///< Zero for a matte lobe.
};

/// The share of even light from all around that a GGX lobe reflects to the eye.
[[nodiscard]] vec3 lobeAlbedo(vec3 specular, float alpha, float cosEye);

/// For methods that bounce light as if every surface were matte: a glossy one scatters what its lobe would mirror.
[[nodiscard]] vec3 matteAlbedo(const Finish& finish);
/// Over the whole of its textures.
[[nodiscard]] vec3 meanMatteAlbedo(const Material& material);

} // namespace matchlight
