// Adds each pixel's samples to a layer.
// job: the number of pixels.

layout(local_size_x = 256) in;

#include "render/gl/shaders/pixel_samples.glsl"

void main() {
    uint pixel = THREAD_INDEX;
    if (pixel >= job.x) {
        return;
    }
    vec4 sum = parameters.first != 0u ? vec4(0.0) : layer[pixel];
    if (parameters.first != 0u && lightsBackdrop()) {
        sum.rgb = backdropLight(parameters.ambient, backdrops[pixel]);
    }
    layer[pixel] = withSamplesOf(pixel, sum);
}
