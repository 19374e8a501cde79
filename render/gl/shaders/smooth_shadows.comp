// Runs twice: to copy the whole samples into the image, and to smooth them from it.
// job: the number of view samples; 0 to copy or 1 to smooth.

layout(local_size_x = 256) in;

#include "render/gl/shaders/view_shadows.glsl"

void main() {
    uint index = THREAD_INDEX;
    if (index >= job.x || !isWhole(pixelOf(index))) {
        return;
    }
    uint at = placeInShadowImage(parameters.eye, pixelOf(index));
    uint row = parameters.eye.width + 2u;
    if (job.y == 0u) {
        shadowImage[at] = visibility[index];
    } else if (shadowImage[at] >= 0.0) {
        vec4 diagonal = vec4(shadowImage[at - row - 1u], shadowImage[at - row + 1u], shadowImage[at + row - 1u],
                             shadowImage[at + row + 1u]);
        visibility[index] = smoothedVisibility(shadowImage[at], fourAround(at), diagonal);
    }
}
