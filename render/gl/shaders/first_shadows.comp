// job: the number of view samples.

layout(local_size_x = 64) in;

#include "render/gl/shaders/terrain.glsl"
#include "render/gl/shaders/view_shadows.glsl"

/// No ray could bring such a sample any light.
bool behindTerrain(vec3 position) {
    return parameters.shadowRoot != 0u && sunlightAt(position, blurInView(parameters.eye, position)) == 0.0;
}

void main() {
    uint index = THREAD_INDEX;
    if (index >= job.x) {
        return;
    }
    float seen = noShadowRay;
    if (wantsShadows(pixelOf(index)) &&
        mayLight(parameters.lamp, positionOf(index),
                 unpackDirection(samples[index / packetSize].normal[index % packetSize])) &&
        !behindTerrain(positionOf(index))) {
        vec2 sums = traceSample(index, false, 0u, 1u);
        seen = sums.x / sums.y;
    }
    visibility[index] = seen;
    if (isWhole(pixelOf(index))) {
        shadowImage[placeInShadowImage(parameters.eye, pixelOf(index))] = seen;
    }
}
