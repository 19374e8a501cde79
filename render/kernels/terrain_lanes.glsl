// A sweep follows straight lines of light across a tile, so nothing blurs however far a shadow falls. Lines lie one
// column apart, and a lane is the one node in each row that goes with a line.

CONSTANT float noGround = -1e9f; // The height of a node without data, and of those round a tile.
CONSTANT int tileBorder = 4;

/// What to add to a lane's number to get its column.
KERNEL int shiftOfRow(Sweep sweep, int row) {
    return (row * sweep.shear + sweep.phase) >> 16;
}

/// Columns from a lane's node to its line.
KERNEL float offsetOfLine(Sweep sweep, int row) {
    return float(row * sweep.shear - shiftOfRow(sweep, row) * shearUnit) * (1.0f / float(shearUnit));
}

/// The first lane that crosses the tile, and the one past the last.
KERNEL ivec2 lanesOf(Sweep sweep) {
    int shift = shiftOfRow(sweep, sweep.size.y - 1);
    return ivec2(-max(shift, 0), sweep.size.x - min(shift, 0));
}

/// The row that the light reaches after so many others.
KERNEL int rowAfter(Sweep sweep, int steps) {
    return sweep.onward > 0 ? steps : sweep.size.y - 1 - steps;
}

KERNEL bool hasNode(Sweep sweep, int column, int row) {
    return min(min(column, row), min(sweep.size.x - 1 - column, sweep.size.y - 1 - row)) >= 0;
}

KERNEL int texelOf(Sweep sweep, int column, int row) {
    return sweep.firstTexel + row * sweep.size.x + column;
}

KERNEL float heightOf(Field heights, Sweep sweep, int column, int row) {
    return valueAt(heights, sweep.firstHeight + row * (sweep.size.x + 2 * tileBorder) + column);
}

KERNEL bool isGround(float height) {
    return height > 0.5f * noGround;
}

/// From a node to the next. Where that has no data, the slope from the one before carries on.
KERNEL float riseTo(float before, float here, float next) {
    float carried = isGround(before) ? here - before : 0.0f;
    return isGround(min(here, next)) ? next - here : isGround(here) ? carried : 0.0f;
}

/// The rises from a node to the left and to the right.
KERNEL vec2 risesInRow(Field heights, Sweep sweep, int column, int row) {
    float left = heightOf(heights, sweep, column - 1, row);
    float here = heightOf(heights, sweep, column, row);
    float right = heightOf(heights, sweep, column + 1, row);
    return vec2(riseTo(right, here, left), riseTo(left, here, right));
}

KERNEL vec3 positionOfNode(Field heights, Sweep sweep, int column, int row) {
    return positionAt(sweep, vec2(float(column), float(row)), heightOf(heights, sweep, column, row));
}
