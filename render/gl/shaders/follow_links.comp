// Adds the light that its prop bounces onto each surfel, a group for each.

layout(local_size_x = 64) in;

#include "render/gl/shaders/group_sum.glsl"
#include "render/kernels/surfel.glsl"

layout(binding = 0) readonly buffer Surfels {
    Surfel surfels[];
};
layout(binding = 1) readonly buffer Links {
    SurfelLink links[];
};
layout(binding = 2) readonly buffer Arriving {
    vec4 arriving[];
};
layout(binding = 3) buffer SurfelLight {
    vec4 surfelLight[];
};

void main() {
    uint surfel = GROUP_INDEX;
    vec4 sum = vec4(0.0);
    for (uint i = surfels[surfel].firstLink + gl_LocalInvocationIndex; i < surfels[surfel].endLink;
         i += gl_WorkGroupSize.x) {
        sum += lightAlongLink(links[i], arriving[links[i].surfel]);
    }
    sum = sumOverGroup(sum);
    if (gl_LocalInvocationIndex == 0u) {
        surfelLight[surfel] += sum;
    }
}
