// The mean light of a zone's cells, for each group.

layout(local_size_x = 32) in;

#include "render/gl/shaders/group_sum.glsl"

layout(binding = 0) readonly buffer FirstCells {
    uint firstCell[];
};
layout(binding = 1) readonly buffer CellShares {
    float cellShares[];
};
layout(binding = 2) readonly buffer Cells {
    vec4 cells[];
};
layout(binding = 3) writeonly buffer Zones {
    vec4 zones[];
};

void main() {
    vec4 sum = vec4(0.0);
    for (uint cell = firstCell[GROUP_INDEX] + gl_LocalInvocationIndex; cell < firstCell[GROUP_INDEX + 1u];
         cell += gl_WorkGroupSize.x) {
        sum += cellShares[cell] * cells[cell];
    }
    sum = sumOverGroup(sum);
    if (gl_LocalInvocationIndex == 0u) {
        zones[GROUP_INDEX] = sum;
    }
}
