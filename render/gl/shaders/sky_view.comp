// Adds wedges of sky to the nodes, a thread for each lane of each. Whole numbers add up the same in any order.
// job: the first sweep; the number of them; the threads for each.

layout(local_size_x = 64) in;

#include "render/gl/shaders/terrain.glsl"
#include "render/kernels/terrain_lanes.glsl"

#include "render/kernels/terrain_horizons.glsl"

layout(binding = 0) readonly buffer Sweeps {
    Sweep sweeps[];
};
layout(binding = 1) buffer Sky {
    uint sky[];
};

float clearShare(Sweep sweep, vec3 position, float horizon) {
    float clear = 0.0;
    for (uint ray = 0u; ray < cloudRaysPerWedge; ++ray) {
        clear += skyPastClouds(cloudPattern, sheets.clouds, sweep, position, horizon, ray);
    }
    return clear;
}

void main() {
    if (THREAD_INDEX >= job.y * job.z) {
        return;
    }
    Sweep sweep = sweeps[job.x + THREAD_INDEX / job.z];
    int lane = lanesOf(sweep).x + int(THREAD_INDEX % job.z);
    Crest crests[mostCrests]; // Those under the top one, which stays in registers.
    int depth = 0;
    Crest top = farthestCrest();
    for (int step = 0; step < sweep.size.y; ++step) {
        int row = rowAfter(sweep, step);
        int column = lane + shiftOfRow(sweep, row);
        float height = hasNode(sweep, column, row) ? heightOfLine(terrainHeights, sweep, column, row) : noGround;
        if (!isGround(height)) {
            continue;
        }
        float travelled = float(step) * sweep.step;
        while (seesOver(top, travelled, height)) {
            top = crests[--depth];
        }
        Crest seen = crestAfter(top, travelled, height);
        if (standsOut(top, seen) && depth + 1 < mostCrests) {
            crests[depth++] = top;
            top = seen;
        } else {
            top = crestAfter(crests[depth - 1], travelled, height);
        }

        float share = skyOverHorizon(terrainHeights, sweep, column, row, seen.horizon);
        if (sheets.clouds.opacity > 0.0) {
            share *= clearShare(sweep, positionOfNode(terrainHeights, sweep, column, row), seen.horizon);
        }
        atomicAdd(sky[texelOf(sweep, column, row)], rounded(max(share, 0.0) * wholeWedge));
    }
}
