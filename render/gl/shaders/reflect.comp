// The light that leaves each patch, and its sums over runs of patches and runs of those.
// job: the number of patches; which bounces to add.

layout(local_size_x = 1024) in; // runLength squared

layout(binding = 0) readonly buffer Patches {
    Patch patches[];
};
layout(binding = 1) readonly buffer Direct {
    vec4 direct[];
};
layout(binding = 2) readonly buffer Outlooks {
    Outlook outlooks[];
};
layout(binding = 3) readonly buffer Cells {
    vec4 cells[];
};
layout(binding = 4) readonly buffer ZoneOfCell {
    uint zoneOfCell[];
};
layout(binding = 5) readonly buffer Zones {
    vec4 zones[];
};
layout(binding = 6) writeonly buffer Nodes {
    vec4 nodes[];
};
layout(binding = 7) writeonly buffer Runs {
    vec4 runs[];
}; // For each group, its runs and then their sum.

shared vec4 leaving[gl_WorkGroupSize.x];
shared vec4 runSums[runLength];

void main() {
    uint index = THREAD_INDEX;
    uint local = gl_LocalInvocationIndex;
    leaving[local] = vec4(0.0);
    if (index < job.x) {
        uint cell = patches[index].cell;
        vec3 arriving = direct[index].rgb + ambientLight(parameters.ambient, outlooks[cell]);
        if (job.y != noBounces) {
            arriving += cells[cell].rgb;
        }
        if (job.y == cellAndZoneBounces) {
            arriving += zones[zoneOfCell[cell]].rgb;
        }
        nodes[index] = leaving[local] = vec4(patches[index].reflectance * arriving, 0.0);
    }
    barrier();
    if (local < runLength) {
        vec4 sum = vec4(0.0);
        for (uint i = 0u; i < runLength; ++i) {
            sum += leaving[local * runLength + (i + local) % runLength]; // Staggered across the memory banks.
        }
        runs[GROUP_INDEX * (runLength + 1u) + local] = runSums[local] = sum;
    }
    barrier();
    if (local == 0u) {
        vec4 sum = vec4(0.0);
        for (uint i = 0u; i < runLength; ++i) {
            sum += runSums[i];
        }
        runs[GROUP_INDEX * (runLength + 1u) + runLength] = sum;
    }
}
