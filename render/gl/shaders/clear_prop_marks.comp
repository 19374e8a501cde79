// Forgets where the props were: their pixels in the two shadow images, and which probes they blended. Clearing the
// whole images would take longer than all the rest. job: the number of pixels in the slots, and of probes.

layout(local_size_x = 256) in;

#define PROPS_BINDING 0
#include "render/gl/shaders/props.glsl"

layout(binding = 1) writeonly buffer PastSceneImage {
    float pastSceneImage[];
};
layout(binding = 2) writeonly buffer PastPropsImage {
    float pastPropsImage[];
};
layout(binding = 3) writeonly buffer Blended {
    float isBlended[];
};

void main() {
    if (THREAD_INDEX < job.y) {
        isBlended[THREAD_INDEX] = 0.0;
    }
    if (THREAD_INDEX < job.x) {
        uvec2 pixel = min(pixelInSlots(THREAD_INDEX), uvec2(parameters.eye.width, parameters.eye.height) - 1u);
        uint at = placeInShadowImage(parameters.eye, packPixel(pixel.x, pixel.y, false));
        pastSceneImage[at] = noShadowRay;
        pastPropsImage[at] = noShadowRay;
    }
}
