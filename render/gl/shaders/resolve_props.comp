// Replaces a layer's stale tiles with the sums of the scene's samples and the props'.
// job: the number of pixels.

layout(local_size_x = 256) in;

#include "render/gl/shaders/pixel_samples.glsl"

#define PROPS_BINDING 5
#include "render/gl/shaders/props.glsl"

layout(binding = 6) readonly buffer Covers {
    Cover covers[];
};
layout(binding = 7) readonly buffer PropColors {
    vec4 propColors[];
};

void main() {
    uint pixel = THREAD_INDEX;
    uint x = pixel % parameters.eye.width;
    uint y = pixel / parameters.eye.width;
    if (pixel >= job.x || (tileStateAt(x, y) & tileIsStale) == 0u) {
        return;
    }
    vec4 sum = withSamplesOf(pixel, vec4(0.0));
    Cover cover = Cover(vec2(0.0), vec2(0.0), vec2(0.0));
    if ((tileStateAt(x, y) & tileIsCovered) != 0u) {
        cover = covers[placeInSlots(x, y)];
    }
    for (uint which = 0u; which < samplesPerPropPixel; ++which) {
        if (cover.share[which] > faintestPropShare) {
            sum += propColors[propSampleAt(placeInSlots(x, y), which)];
        }
    }
    if (lightsBackdrop()) {
        sum.rgb += backdropLight(parameters.ambient, backdropBeside(cover, backdrops[pixel]));
    }
    layer[pixel] = sum;
}
