// The sheets over one tile. A lane is cut into stretches, each of which finds its highest ridges, takes in those of the
// stretches before it, and goes over its rows again for their nodes.
// job: the tile; 1 to write each node's sunlight in place of its ridges.

layout(local_size_x = 512) in;

#include "render/gl/shaders/terrain.glsl"
#include "render/kernels/terrain_lanes.glsl"

#include "render/kernels/terrain_sheets.glsl"

layout(binding = 0) writeonly buffer Ridges {
    vec4 ridges[];
};
layout(binding = 1) writeonly buffer Light {
    float light[];
};

const int lanesPerGroup = int(gl_WorkGroupSize.x / threadsPerLane);
shared LaneRidges found[threadsPerLane][lanesPerGroup];

LaneRidges crossRows(Sweep sweep, int lane, ivec2 steps, LaneRidges lines, bool writing) {
    for (int step = steps.x; step < steps.y; ++step) {
        int row = rowAfter(sweep, step);
        int column = lane + shiftOfRow(sweep, row);
        if (!hasNode(sweep, column, row)) {
            continue;
        }
        int before = row - sweep.onward;
        if (job.x > 0u && !hasNode(sweep, lane + shiftOfRow(sweep, before), before)) {
            lines = LaneRidges(ridgesAt(int(job.x) - 1, lineInRow(sweep, lane, row, 0)),
                               ridgesAt(int(job.x) - 1, lineInRow(sweep, lane, row, 1)));
        }
        lines = higherInLane(sheets.sun, lines, ridgesPassed(terrainHeights, sweep, sheets.sun, lane, row));
        if (writing) {
            vec4 node = ridgesOfNode(terrainHeights, sweep, sheets.sun, lines, column, row);
            if (job.y == 0u) {
                ridges[texelOf(sweep, column, row)] = node;
            } else {
                light[texelOf(sweep, column, row)] =
                    sunPastTerrain(node, positionOfNode(terrainHeights, sweep, column, row), 0.0);
            }
        }
    }
    return lines;
}

void main() {
    Sweep sweep = sheets.tiles[job.x];
    int inGroup = int(gl_LocalInvocationIndex) % lanesPerGroup;
    int stretch = int(gl_LocalInvocationIndex) / lanesPerGroup;
    int lane = lanesOf(sweep).x + int(GROUP_INDEX) * lanesPerGroup + inGroup;
    ivec2 steps = ivec2(stretch, stretch + 1) * sweep.size.y / int(threadsPerLane);

    found[stretch][inGroup] = crossRows(sweep, lane, steps, noRidges(), false);
    barrier();
    LaneRidges lines = noRidges();
    for (int earlier = 0; earlier < stretch; ++earlier) {
        lines = higherInLane(sheets.sun, lines, found[earlier][inGroup]);
    }
    crossRows(sweep, lane, steps, lines, true);
}
