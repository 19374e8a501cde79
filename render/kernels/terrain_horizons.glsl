// What each node sees of the sky, one wedge of the hemisphere at a time. A line keeps the convex hull of the ground
// behind it as a stack of crests, each of which is the horizon of the next, so a node costs the same however far off
// its horizon is. After Timonen and Westerholm, "Scalable Height Field Self-Shadowing" (2010).

CONSTANT int horizonPhase = shearUnit / 2;

/// A hull turns through a right angle at most, and only turns of a certain size are kept.
CONSTANT int mostCrests = 160;
CONSTANT float leastTurn = 0.5f * pi / float(mostCrests - 4);

struct Crest {
    float travelled;
    float height;
    float horizon; // The slope up to the crest before.
};

/// The bottom of every stack, which makes the horizon at least level.
KERNEL Crest farthestCrest() {
    return Crest(-1e15f, 0.0f, -1.0f);
}

KERNEL float heightOfLine(Field heights, Sweep sweep, int column, int row) {
    float offset = offsetOfLine(sweep, row);
    return heightOf(heights, sweep, column, row) +
           dot(vec2(max(-offset, 0.0f), max(offset, 0.0f)), risesInRow(heights, sweep, column, row));
}

/// Whether a point sees the crest's own horizon over it.
KERNEL bool seesOver(Crest crest, float travelled, float height) {
    return crest.height - height <= crest.horizon * (travelled - crest.travelled);
}

KERNEL Crest crestAfter(Crest crest, float travelled, float height) {
    return Crest(travelled, height, (crest.height - height) / (travelled - crest.travelled));
}

/// Whether the hull turns enough at a crest to keep it.
KERNEL bool standsOut(Crest crest, Crest next) {
    return next.horizon - crest.horizon > leastTurn * (1.0f + next.horizon * crest.horizon);
}

/// The angle from the zenith down to a slope that is not negative, within 2e-5.
KERNEL float zenithAngleOf(float slope) {
    float x = (slope - 1.0f) / (slope + 1.0f);
    float s = x * x;
    return 0.25f * pi - x * (0.999866f - s * (0.3302995f - s * (0.180141f - s * (0.085133f - s * 0.0208351f))));
}

/// Metres of rise for a metre along the sweep's two axes.
KERNEL vec2 gradientAt(Field heights, Sweep sweep, int column, int row) {
    vec2 across = risesInRow(heights, sweep, column, row);
    float before = heightOf(heights, sweep, column, row - 1);
    float here = heightOf(heights, sweep, column, row);
    float after = heightOf(heights, sweep, column, row + 1);
    return vec2(across.y - across.x, riseTo(before, here, after) - riseTo(after, here, before)) *
           (0.5f / sweep.spacing);
}

/// The cosine-weighted share of sky that a node would see if every wedge were like this one.
KERNEL float skyOverHorizon(Field heights, Sweep sweep, int column, int row, float horizon) {
    vec2 gradient = gradientAt(heights, sweep, column, row);
    float uphill = -dot(gradient, sweep.away);
    float slope = max(max(horizon, uphill), 0.0f);
    float squaredCosine = 1.0f / (1.0f + slope * slope);
    return (squaredCosine - uphill * (zenithAngleOf(slope) - slope * squaredCosine)) /
           sqrt(1.0f + dot(gradient, gradient));
}

CONSTANT uint cloudRaysPerWedge = 16u;

/// The share of a wedge's sky that the clouds let through along one of its rays.
KERNEL float skyPastClouds(Field pattern, Clouds clouds, Sweep sweep, vec3 position, float horizon, uint ray) {
    float shift = evenPoint(uint(sweep.shear + 3 * sweep.onward) + sweep.turned).x; // Differs from wedge to wedge.
    float squaredCosine = (float(int(ray)) + shift) / (float(cloudRaysPerWedge) * (1.0f + square(horizon)));
    vec2 level = -sqrt(squaredCosine) * turnFor(sweep, sweep.away);
    vec3 towards = vec3(level.x, sqrt(max(1.0f - squaredCosine, 0.0f)), level.y);
    return lightPastClouds(pattern, clouds, position, towards, 0.0f) / float(cloudRaysPerWedge);
}
