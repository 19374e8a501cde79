// Adds a lamp's turn to the radiance of the scene's view samples in the stale tiles, less what props take from them.
// job: as for shade.comp.

layout(local_size_x = 256) in;

#include "render/gl/shaders/scene_samples.glsl"

#define PROPS_BINDING 7
#include "render/gl/shaders/props.glsl"

layout(binding = 8) readonly buffer PastProps {
    float pastProps[];
};
layout(binding = 9) readonly buffer Fronts {
    Front fronts[];
};
layout(binding = 10) readonly buffer Covers {
    Cover covers[];
};
layout(binding = 11) readonly buffer Field {
    vec4 fieldCells[];
};

#include "render/kernels/prop_occlusion.glsl"

void main() {
    uint index = THREAD_INDEX;
    if (index >= job.x) {
        return;
    }
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    uvec2 pixel = uvec2(pixelX(samples[packet].pixel[lane]), pixelY(samples[packet].pixel[lane]));
    uint state = tileStateAt(pixel.x, pixel.y);
    if ((state & tileIsStale) == 0u) {
        return;
    }
    bool changed = (state & tileIsChanged) != 0u;
    float shown =
        (state & tileIsCovered) != 0u ? shownBeside(covers[placeInSlots(pixel.x, pixel.y)], fronts[index]) : 1.0;
    float seen = changed && parameters.lamp.castsShadows != 0u ? max(pastProps[index], 0.0) : 1.0;
    float openness = 1.0;
    if (changed && parameters.last != 0u) {
        openness =
            opennessAt(positionOf(index), unpackDirection(samples[packet].normal[lane]), noProp, frame.propCount);
    }
    vec4 before = parameters.first != 0u ? vec4(0.0) : colors[index];
    colors[index] = before + vec4(shown * sceneRadianceOf(index, seen, openness), 0.0);
}
