// Takes the props' surfels to their poses, and finds the probes that light them.
// job: the number of surfels.

layout(local_size_x = 64) in;

#define PROPS_BINDING 0
#include "render/gl/shaders/props.glsl"

layout(binding = 1) readonly buffer Surfels {
    Surfel surfels[];
};
layout(binding = 2) readonly buffer Field {
    vec4 fieldCells[];
};
layout(binding = 3) readonly buffer Net {
    NetIndex netIndex;
    Tetrahedron tetrahedra[];
};
layout(binding = 4) readonly buffer Probes {
    Probe probes[];
};
layout(binding = 5) writeonly buffer Blended {
    float isBlended[];
};
layout(binding = 6) writeonly buffer Points {
    PatchPoint points[];
};
layout(binding = 7) writeonly buffer Blends {
    ProbeBlend blends[];
};

#include "render/kernels/probe_net.glsl"
#include "render/kernels/prop_occlusion.glsl"

void main() {
    uint surfel = THREAD_INDEX;
    if (surfel >= job.x) {
        return;
    }
    uint prop = surfels[surfel].prop;
    for (uint i = 0u; i < pointsPerSurfel; ++i) {
        points[surfel * pointsPerSurfel + i] = placedPoint(props[prop], surfels[surfel].points[i]);
    }
    PatchPoint first = placedPoint(props[prop], surfels[surfel].points[0]);
    ProbeBlend blend = probesAt(first.position);
    blend.weights *= opennessAt(first.position, unpackDirection(first.normal), prop, frame.propCount);
    for (int corner = 0; corner < 4; ++corner) {
        isBlended[blend.probes[corner]] = 1.0;
    }
    blends[surfel] = blend;
}
