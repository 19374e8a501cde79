// The radiance that each view sample adds to its pixel.
// job: the number of view samples; how many packets, at the front, are glossy.

layout(local_size_x = 256) in;

#include "render/gl/shaders/scene_samples.glsl"

void main() {
    if (THREAD_INDEX < job.x) {
        colors[THREAD_INDEX] = vec4(sceneRadianceOf(THREAD_INDEX, 1.0, 1.0), 0.0);
    }
}
