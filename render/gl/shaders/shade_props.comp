// Adds a lamp's turn to the radiance of the props' view samples.
// job: the number of those samples.

layout(local_size_x = 128) in;

#define PROPS_BINDING 7
#include "render/gl/shaders/props.glsl"

layout(binding = 0) readonly buffer Samples {
    SamplePacket samples[];
};
layout(binding = 1) readonly buffer Gloss {
    GlossPacket gloss[];
};
layout(binding = 2) readonly buffer Lighting {
    PropLighting lighting[];
};
layout(binding = 3) readonly buffer PastScene {
    float pastScene[];
};
layout(binding = 4) readonly buffer PastProps {
    float pastProps[];
};
layout(binding = 5) readonly buffer ProbeRows {
    vec4 probeRows[];
};
layout(binding = 6) buffer Colors {
    vec4 colors[];
};
layout(binding = 8) readonly buffer SurfelSlots {
    uint surfelInSlot[];
};
layout(binding = 9) readonly buffer SurfelLight {
    vec4 surfelLight[];
};

#include "render/gl/shaders/sample_radiance.glsl"
#include "render/kernels/probe_light.glsl"
#include "render/kernels/surfel_light.glsl"

void main() {
    uint index = THREAD_INDEX;
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    if (index >= job.x || samples[packet].pixel[lane] == noPixel) {
        return;
    }
    bool glossy = gloss[packet].specular[lane] != 0u;
    uint normal = samples[packet].normal[lane];
    vec3 indirect = vec3(0.0);
    vec3 alongLobe = vec3(0.0);
    if (parameters.last != 0u) {
        ProbeBlend blend = lighting[index].blend;
        vec4 own = ownLightAt(props[lighting[index].prop], positionOf(index), unpackDirection(normal));
        indirect = withOwnLight(diffuseLight(blend, normal), own);
        if (glossy) {
            vec3 toEye = unpackDirection(gloss[packet].toEye[lane]);
            alongLobe =
                withOwnLight(specularLight(blend, unpackDirection(normal), toEye, gloss[packet].alpha[lane]), own);
        }
    }
    float seen = parameters.lamp.castsShadows != 0u ? max(pastScene[index], 0.0) * max(pastProps[index], 0.0) : 1.0;
    vec3 before = parameters.first != 0u ? backdropLight(parameters.ambient, Backdrop(lighting[index].glow, 0.0))
                                         : colors[index].rgb;
    colors[index] = vec4(before + radianceOf(index, glossy, seen, indirect, alongLobe), 0.0);
}
