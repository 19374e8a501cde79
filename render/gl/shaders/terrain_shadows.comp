// Adds the shadows of the ground and the clouds to those that rays have found.
// job: the number of view samples.

layout(local_size_x = 256) in;

#include "render/gl/shaders/terrain.glsl"

layout(binding = 0) readonly buffer Samples {
    SamplePacket samples[];
};
layout(binding = 1) buffer Visibility {
    float visibility[];
};

void main() {
    uint index = THREAD_INDEX;
    if (index < job.x && visibility[index] > 0.0) {
        uint packet = index / packetSize;
        uint lane = index % packetSize;
        vec3 position = vec3(samples[packet].x[lane], samples[packet].y[lane], samples[packet].z[lane]);
        visibility[index] *= sunlightAt(position, blurInView(parameters.eye, position));
    }
}
