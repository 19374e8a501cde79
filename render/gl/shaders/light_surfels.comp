// Adds a lamp's turn to the light that arrives at the props' surfels. The last adds the probes' light too.
// job: the number of surfels.

layout(local_size_x = 32) in;

#define PROPS_BINDING 0
#include "render/gl/shaders/props.glsl"

layout(binding = 1) readonly buffer Surfels {
    Surfel surfels[];
};
layout(binding = 2) readonly buffer Points {
    PatchPoint points[];
};
layout(binding = 3) readonly buffer Blends {
    ProbeBlend blends[];
};
layout(binding = 4) readonly buffer PastScene {
    float pastScene[];
};
layout(binding = 5) readonly buffer PastProps {
    float pastProps[];
};
layout(binding = 6) readonly buffer ProbeRows {
    vec4 probeRows[];
};
layout(binding = 7) buffer Arriving {
    vec4 arriving[];
};
layout(binding = 8) writeonly buffer SurfelLight {
    vec4 surfelLight[];
};

#include "render/kernels/probe_light.glsl"

void main() {
    uint surfel = THREAD_INDEX;
    if (surfel >= job.x) {
        return;
    }
    vec4 sum = parameters.first != 0u ? vec4(0.0) : arriving[surfel];
    for (uint i = surfel * pointsPerSurfel; i < (surfel + 1u) * pointsPerSurfel; ++i) {
        float seen = parameters.lamp.castsShadows != 0u ? pastScene[i] * pastProps[i] : 1.0;
        sum.rgb +=
            seen * directOnSurfel(parameters.lamp, parameters.lamp.shape == areaLamp, points[i]) * parameters.strength;
    }
    if (parameters.last != 0u) {
        Surroundings room = surroundingsOf(surfels[surfel], axesOf(props[surfels[surfel].prop]), blends[surfel]);
        sum = parameters.ambient.indirectGain * (sum + room.arriving);
        surfelLight[surfel] = room.correction;
    }
    arriving[surfel] = sum;
}
