// A row of the folded bounces for each group.
// job: the number of zones.

layout(local_size_x = 128) in;

#include "render/gl/shaders/group_sum.glsl"

layout(binding = 0) readonly buffer Matrix {
    vec4 matrix[];
};
layout(binding = 1) readonly buffer Zones {
    vec4 zones[];
};
layout(binding = 2) writeonly buffer Returning {
    vec4 returning[];
};

void main() {
    vec4 sum = vec4(0.0);
    for (uint zone = gl_LocalInvocationIndex; zone < job.x; zone += gl_WorkGroupSize.x) {
        sum += matrix[GROUP_INDEX * job.x + zone] * zones[zone];
    }
    sum = sumOverGroup(sum);
    if (gl_LocalInvocationIndex == 0u) {
        returning[GROUP_INDEX] = sum;
    }
}
