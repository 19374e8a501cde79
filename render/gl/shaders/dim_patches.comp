// Adds a lamp's turn to the light on the gather samples as the props leave it. The last adds the bounced light too,
// but not what reflect.comp will add of the sky and glow.
// job: the number of patches, and of points in each; 1 if the lamp has just lit them, or 0 to use what it kept.

layout(local_size_x = 128) in;

#define PROPS_BINDING 0
#include "render/gl/shaders/props.glsl"

layout(binding = 1) readonly buffer Field {
    vec4 fieldCells[];
};
layout(binding = 2) readonly buffer Patches {
    Patch patches[];
};
layout(binding = 3) readonly buffer Points {
    PatchPoint points[];
};
layout(binding = 4) readonly buffer Direct {
    vec4 direct[];
};
layout(binding = 5) readonly buffer PastProps {
    vec4 pastProps[]; // propRaysPerPatch
};
layout(binding = 6) readonly buffer Cells {
    vec4 cells[];
};
layout(binding = 7) readonly buffer Outlooks {
    Outlook outlooks[];
};
layout(binding = 8) buffer DirectSoFar {
    vec4 directSoFar[];
};
layout(binding = 9) buffer Arriving {
    vec4 arriving[];
};
layout(binding = 10) buffer Kept {
    vec4 keptDirect[];
};

#include "render/kernels/prop_occlusion.glsl"

void main() {
    uint index = THREAD_INDEX;
    if (index >= job.x) {
        return;
    }
    bool first = parameters.first != 0u;
    if (job.z != 0u) {
        keptDirect[index] = direct[index] - (first ? vec4(0.0) : directSoFar[index]);
        directSoFar[index] = direct[index];
    }
    float seen = parameters.lamp.castsShadows != 0u ? dot(pastProps[index], vec4(0.25)) : 1.0;
    vec4 sum = (first ? vec4(0.0) : arriving[index]) + seen * keptDirect[index];
    if (parameters.last != 0u) {
        PatchPoint point = points[index * job.y];
        float openness = opennessAt(point.position, unpackDirection(point.normal), noProp, frame.propCount);
        uint cell = patches[index].cell;
        sum.rgb += openness * cells[cell].rgb - (1.0 - openness) * ambientLight(parameters.ambient, outlooks[cell]);
    }
    arriving[index] = sum;
}
