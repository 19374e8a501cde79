// The Haar transform, every node at once: each sums the longest runs that fit in its range of patches.
// job: the number of patches.

layout(local_size_x = 64) in;

layout(binding = 0) readonly buffer Ranges {
    uvec2 patchRanges[];
};
layout(binding = 1) readonly buffer Runs {
    vec4 runs[];
};
layout(binding = 2) buffer Nodes {
    vec4 nodes[];
};

vec4 sumOfPatches(uint begin, uint end) {
    vec4 sum = vec4(0.0);
    for (uint i = begin; i < end; ++i) {
        sum += nodes[i];
    }
    return sum;
}

vec4 sumOfRuns(uint begin, uint end) {
    vec4 sum = vec4(0.0);
    for (uint i = begin; i < end; ++i) {
        sum += runs[i + i / runLength];
    }
    return sum;
}

/// The part of a range that whole runs cover. It is empty, and lies within the range, if none fits.
uvec2 wholeRuns(uvec2 range) {
    uint begin = min((range.x + runLength - 1u) / runLength * runLength, range.y);
    return uvec2(begin, max(range.y / runLength * runLength, begin));
}

void main() {
    uint node = job.x + THREAD_INDEX;
    if (node >= 2u * job.x - 1u) {
        return;
    }
    uvec2 patches = patchRanges[node];
    uvec2 inRuns = wholeRuns(patches);
    uvec2 runRange = inRuns / runLength;
    uvec2 inGroups = wholeRuns(runRange);
    vec4 sum = sumOfPatches(patches.x, inRuns.x) + sumOfPatches(inRuns.y, patches.y) +
               sumOfRuns(runRange.x, inGroups.x) + sumOfRuns(inGroups.y, runRange.y);
    for (uint group = inGroups.x / runLength; group < inGroups.y / runLength; ++group) {
        sum += runs[group * (runLength + 1u) + runLength];
    }
    nodes[node] = sum;
}
