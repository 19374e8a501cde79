// Sunlight over terrain, by the depth method: a ridge casts a sheet that slopes away from the sun, and what lies under
// the highest sheet is in shadow. Each node of a tile keeps the ridges whose sheets are highest over it.
//
// A Field is an array of floats, which each back end defines along with valueAt.

CONSTANT int shearUnit = 65536;
CONSTANT int mostTiles = 5;
CONSTANT int cloudPatternSide = 256;

/// A tile as light from one direction crosses it, row after row. Where the light runs more along X than along Z the
/// tile is turned, and each vec2 here has Z first.
struct Sweep {
    vec2 corner;
    vec2 spacing;
    ivec2 size; // In nodes.
    int firstHeight;
    int firstTexel;
    vec2 away;  // The light's level direction.
    int shear;  // Columns that it moves from one row to the next higher, times shearUnit.
    int onward; // 1 if it travels towards higher rows, else -1.
    float step; // Metres that it travels between rows.
    int phase;  // See shiftOfRow.
    uint turned;
    uint unused;
};

struct Sun {
    vec3 towards;
    float radius; // In radians.
    vec2 limbs;   // The slopes of its lower and upper edge.
    float slope;  // Of its centre.
    float risen;  // The share of its disc above the horizon.
};

struct Clouds {
    vec2 lower;
    vec2 upper;
    float height;
    float opacity; // Zero where there are none.
    float spacing; // Of the pattern's nodes.
    float unused;
};

/// All that one sun's shadows need besides the fields.
struct Sheets {
    Sun sun;
    Clouds clouds;
    ivec3 unused;
    int tileCount;
    Sweep tiles[mostTiles]; // Coarse to fine.
};

/// Into a sweep's axes, or back.
KERNEL vec2 turnFor(Sweep sweep, vec2 point) {
    return vec2(sweep.turned != 0u ? point.y : point.x, sweep.turned != 0u ? point.x : point.y);
}

/// A position's column and row.
KERNEL vec2 placeOn(Sweep sweep, vec3 position) {
    return (turnFor(sweep, vec2(position.x, position.z)) - sweep.corner) * (1.0f / sweep.spacing);
}

KERNEL vec3 positionAt(Sweep sweep, vec2 place, float height) {
    vec2 point = turnFor(sweep, sweep.corner + place * sweep.spacing);
    return vec3(point.x, height, point.y);
}

/// Metres that the light has come, over the ground, since it passed the origin.
KERNEL float travelledTo(Sweep sweep, vec3 position) {
    return dot(turnFor(sweep, sweep.away), vec2(position.x, position.z));
}

KERNEL bool covers(Sweep sweep, vec2 place) {
    return min(min(place.x, place.y), min(float(sweep.size.x - 1) - place.x, float(sweep.size.y - 1) - place.y)) >=
           0.0f;
}

/// The corners of the triangle under a place, and their weights. Cells are split as the ground's mesh splits them, so
/// a sheet that clears the nodes clears the surface between them.
struct NodeBlend {
    ivec3 nodes;
    vec3 weights;
};

KERNEL NodeBlend blendAt(vec2 place, ivec2 size, int first) {
    float x = min(max(place.x, 0.0f), float(size.x - 1));
    float y = min(max(place.y, 0.0f), float(size.y - 1));
    ivec2 cell = ivec2(min(int(x), size.x - 2), min(int(y), size.y - 2));
    x -= float(cell.x);
    y -= float(cell.y);
    int node = first + cell.y * size.x + cell.x;
    return NodeBlend(ivec3(node, node + (x > y ? 1 : size.x), node + size.x + 1),
                     vec3(1.0f - max(x, y), abs(x - y), min(x, y)));
}

/// The share of a disc that shows past a straight edge, which its centre clears by `clearance`. Within 0.1%.
KERNEL float discPastEdge(float clearance, float radius) {
    float u = min(max(clearance / (radius + tiny), -1.0f), 1.0f);
    return saturate(0.5f + u * (0.6366f - u * u * (0.0945f + 0.0422f * u * u) + 2e-4f));
}

/// A ridge is its height, and how far the light had travelled there. `blur` widens the penumbra by so many metres.
KERNEL float sunPastRidge(Sun sun, vec2 ridge, float height, float travelled, float blur) {
    float run = max(travelled - ridge.y, 0.0f);
    float rise = ridge.x - height;
    float cosine = sqrt(square(sun.towards.x) + square(sun.towards.z) + 1e-6f);
    float range = sqrt(square(run) + square(max(rise, 0.0f)));
    return discPastEdge(run * sun.towards.y - rise * cosine + 1e-6f, range * sun.radius + blur);
}

/// A node has a ridge for each limb of the sun, so a hill's shadow still shows inside a mountain's penumbra.
KERNEL float sunPastRidges(Sun sun, Sweep sweep, vec4 ridges, vec3 position, float blur) {
    float travelled = travelledTo(sweep, position);
    return min(min(sunPastRidge(sun, vec2(ridges.x, ridges.y), position.y, travelled, blur),
                   sunPastRidge(sun, vec2(ridges.z, ridges.w), position.y, travelled, blur)),
               sun.risen);
}

/// The share of light that the clouds let through from a disc of `radius` radians. See CloudLayer::pattern.
KERNEL float lightPastClouds(Field pattern, Clouds clouds, vec3 position, vec3 towards, float radius) {
    float range = (clouds.height - position.y) / max(towards.y, 1e-3f);
    vec2 point = vec2(position.x, position.z) + range * vec2(towards.x, towards.z);
    vec2 repeats = point * (1.0f / (clouds.spacing * float(cloudPatternSide)));
    vec2 place = vec2(repeats.x - floor(repeats.x), repeats.y - floor(repeats.y)) * float(cloudPatternSide);
    NodeBlend blend = blendAt(place, ivec2(cloudPatternSide + 1), 0);
    float depth = dot(blend.weights, vec3(valueAt(pattern, blend.nodes.x), valueAt(pattern, blend.nodes.y),
                                          valueAt(pattern, blend.nodes.z)));
    float inLayer = min(min(point.x - clouds.lower.x, point.y - clouds.lower.y),
                        min(clouds.upper.x - point.x, clouds.upper.y - point.y));
    float covered = discPastEdge(min(depth, inLayer), range * radius + 0.05f * clouds.spacing);
    return 1.0f - (range > 0.1f ? clouds.opacity : 0.0f) * covered;
}

/// Half a pixel, over which a view sample's shadow edge is anti-aliased.
KERNEL float blurInView(Eye eye, vec3 position) {
    return 0.5f * length(eye.stepRight) * length(position - eye.position);
}
