// Casting the sheets. A lane's node lies between its own line and the next. Each line carries only its highest sheets,
// so a node costs the same whatever the length of the shadows. Ridges within a few rows are too near for those lines to
// stand in for the node's own ray, which is followed that far.

CONSTANT int sheetPhase = shearUnit - 1;
CONSTANT int nearRows = 2;

/// For each of a lane's two lines. See sunPastRidges.
struct LaneRidges {
    vec4 left;
    vec4 right;
};

KERNEL vec4 ridgesOf(float height, float travelled) {
    return vec4(height, travelled, height, travelled);
}

KERNEL LaneRidges noRidges() {
    return LaneRidges(ridgesOf(noGround, 0.0f), ridgesOf(noGround, 0.0f));
}

/// Sheets of one slope never cross, so this holds everywhere, and ridges can be compared in any order.
KERNEL vec4 higherRidges(Sun sun, vec4 a, vec4 b) {
    bool lower = (b.x - a.x) + (b.y - a.y) * sun.limbs.x > 0.0f;
    bool upper = (b.z - a.z) + (b.w - a.w) * sun.limbs.y > 0.0f;
    return vec4(lower ? b.x : a.x, lower ? b.y : a.y, upper ? b.z : a.z, upper ? b.w : a.w);
}

KERNEL LaneRidges higherInLane(Sun sun, LaneRidges a, LaneRidges b) {
    return LaneRidges(higherRidges(sun, a.left, b.left), higherRidges(sun, a.right, b.right));
}

/// Where the left line, for a side of 0, or the right line crosses a row.
KERNEL vec3 lineInRow(Sweep sweep, int lane, int row, int side) {
    return positionAt(sweep, vec2(float(lane + shiftOfRow(sweep, row) + side) + offsetOfLine(sweep, row), float(row)),
                      0.0f);
}

KERNEL vec2 heightsOfLines(Field heights, Sweep sweep, int lane, int row) {
    int column = lane + shiftOfRow(sweep, row);
    float offset = offsetOfLine(sweep, row);
    return heightOf(heights, sweep, column, row) +
           vec2(-offset, 1.0f + offset) * risesInRow(heights, sweep, column, row);
}

/// What the lines pass as the lane reaches a row. Only a ridge casts: a height whose sheet clears the next one.
KERNEL LaneRidges ridgesPassed(Field heights, Sweep sweep, Sun sun, int lane, int row) {
    int passed = row - (nearRows + 1) * sweep.onward;
    vec2 height = heightsOfLines(heights, sweep, lane, passed);
    vec2 sheet = height - sweep.step * sun.limbs.x;
    vec2 next = heightsOfLines(heights, sweep, lane, passed + sweep.onward);
    float travelled = travelledTo(sweep, lineInRow(sweep, lane, passed, 0));
    return LaneRidges(ridgesOf(sheet.x > next.x ? height.x : noGround, travelled),
                      ridgesOf(sheet.y > next.y ? height.y : noGround, travelled + sweep.spacing.x * sweep.away.x));
}

/// How far the bilinear surface stands above a node, so many rows towards the sun.
KERNEL float riseTowardsSun(Field heights, Sweep sweep, int column, int row, float rows) {
    vec2 offset = -rows * float(sweep.onward) * vec2(float(sweep.shear) / float(shearUnit), 1.0f);
    vec2 cell = vec2(floor(offset.x), floor(offset.y));
    vec2 weight = offset - cell;
    int x = column + int(cell.x);
    int y = row + int(cell.y);
    vec4 rises = vec4(heightOf(heights, sweep, x, y), heightOf(heights, sweep, x + 1, y),
                      heightOf(heights, sweep, x, y + 1), heightOf(heights, sweep, x + 1, y + 1)) -
                 heightOf(heights, sweep, column, row);
    return (1.0f - weight.y) * ((1.0f - weight.x) * rises.x + weight.x * rises.y) +
           weight.y * ((1.0f - weight.x) * rises.z + weight.x * rises.w);
}

/// `highest` is a sheet's height over the node, and the rows to what casts it. A sheet that passes under the node is
/// sunk further, or it would crowd out those of real ridges and leave their shadows' edges stepped.
KERNEL vec2 higherNearSheet(Field heights, Sweep sweep, Sun sun, int column, int row, float rows, vec2 highest) {
    float sheet = riseTowardsSun(heights, sweep, column, row, rows) - rows * sweep.step * sun.slope;
    sheet = min(sheet, sheet * (6.0f / rows));
    return vec2(max(sheet, highest.x), sheet > highest.x ? rows : highest.y);
}

KERNEL vec4 nearRidges(Field heights, Sweep sweep, Sun sun, int column, int row) {
    float columnsPerRow = abs(float(sweep.shear)) / float(shearUnit);
    vec2 highest = vec2(-20.0f * sweep.step * (1.0f + sun.slope), 1.0f);
    // The node's own cell, the rows that its ray crosses, and the first column.
    highest = higherNearSheet(heights, sweep, sun, column, row, 0.11f / sqrt(1.0f + square(columnsPerRow)), highest);
    highest = higherNearSheet(heights, sweep, sun, column, row, 1.0f, highest);
    highest = higherNearSheet(heights, sweep, sun, column, row, float(nearRows), highest);
    highest = higherNearSheet(heights, sweep, sun, column, row, 1.0f / max(columnsPerRow, 0.35f), highest);

    float height = heightOf(heights, sweep, column, row);
    float run = highest.y * sweep.step;
    return ridgesOf(isGround(height) ? height + highest.x + run * sun.slope : noGround,
                    travelledTo(sweep, positionAt(sweep, vec2(float(column), float(row)), 0.0f)) - run);
}

KERNEL vec4 ridgesOfNode(Field heights, Sweep sweep, Sun sun, LaneRidges lines, int column, int row) {
    float share = -offsetOfLine(sweep, row);
    return higherRidges(sun, nearRidges(heights, sweep, sun, column, row),
                        (1.0f - share) * lines.left + share * lines.right);
}
