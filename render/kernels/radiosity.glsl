// Shooting light from one element to the others. Power is radiance times area: flux over pi.

/// The points of an element from which it shoots. They are where its light last landed, so none is shot from a part
/// that lies under a cupboard or beyond a wall.
CONSTANT uint spotsPerElement = 16u;

/// The light map cuts each side of each triangle along straight lines, and names the element that every piece belongs
/// to. Node 2t is the root for the front of triangle t, and the next one for its back.
struct MapNode {
    vec3 line; // In barycentric coordinates and 1.
    uint next; // The child below the line, which the other follows; or leafFlag and an element.
};

KERNEL uint mapRoot(uint triangle, vec3 plane, vec3 direction) {
    return 2u * triangle + (dot(plane, direction) > 0.0f ? 1u : 0u);
}

/// A leaf's line is zero, so it gives its flag and element.
KERNEL uint mapChild(MapNode node, float u, float v) {
    return node.next + (dot(node.line, vec3(u, v, 1.0f)) > 0.0f ? 1u : 0u);
}

CONSTANT uint topFace = 4u; // The sides are 0 to 3.

struct HemicubePixel {
    vec2 corner;
    vec2 extent;
    vec2 unused;
    uint face;
    float formFactor; // It holds both cosines and the falloff with distance, so nothing else weighs what is shot.
};

/// A point of the hemicube round +Z, from coordinates of -1 to 1, or 0 to 1 up a side. They are spaced by the cosine,
/// which gives all pixels about the same form factor.
KERNEL vec3 hemicubePoint(uint face, vec2 at) {
    float across = at.x / sqrt(2.0f - at.x * at.x);
    float up = face == topFace ? at.y / sqrt(2.0f - at.y * at.y) : sqrt(max(at.y, 0.0f) / (2.0f - at.y));
    float outwards = (face & 1u) == 0u ? 1.0f : -1.0f;
    return choose(face == topFace, vec3(across, up, 1.0f),
                  choose(face < 2u, vec3(outwards, across, up), vec3(across, outwards, up)));
}

/// One hemicube's worth of an element's power.
struct Shot {
    vec3 units; // The power, in whole numbers whose sums do not depend on their order.
    uint element;
    uint firstRay; // Among the step's.
    uint firstPixel;
    uint pixelCount;
    uint seed;
};

/// Wellons's lowbias32.
KERNEL uint scrambled(uint bits) {
    uint once = (bits ^ (bits >> 16)) * 0x7feb352du;
    uint twice = (once ^ (once >> 15)) * 0x846ca68bu;
    return twice ^ (twice >> 16);
}

KERNEL float shareOf(uint bits) {
    return bitsAt(bits, 8u, 24u) * (1.0f / 16777216.0f);
}

/// Neighbouring pixels look out from different spots, so the hemicube stands on the whole element.
KERNEL uint spotOfPixel(Shot shot, uint pixel) {
    return shot.element * spotsPerElement +
           ((pixel ^ scrambled(shot.seed + pixel / spotsPerElement)) % spotsPerElement);
}

/// Each shot turns its hemicube and shifts its pixels' samples, so that no grid shows.
KERNEL vec3 shotDirection(Shot shot, HemicubePixel pixel, uint normal) {
    vec2 shift = vec2(shareOf(scrambled(shot.seed ^ 1u)), shareOf(scrambled(shot.seed ^ 2u)));
    vec2 turn = discPoint(vec2(1.0f, shareOf(shot.seed)));
    vec3 d = hemicubePoint(pixel.face, pixel.corner + shift * pixel.extent);
    return unit(outOfFrame(frameAround(unpackDirection(normal)),
                           vec3(turn.x * d.x - turn.y * d.y, turn.y * d.x + turn.x * d.y, d.z)));
}

KERNEL uvec3 unitsCarried(Shot shot, HemicubePixel pixel) {
    vec3 units = shot.units * pixel.formFactor;
    return uvec3(rounded(units.x), rounded(units.y), rounded(units.z));
}

/// Where a ray that has run `way` to a surface lands. It stops just short, so that rays can start there.
KERNEL PatchPoint landingPoint(vec3 origin, vec3 way, vec3 plane) {
    vec3 normal = unit(plane * ((dot(plane, way) > 0.0f ? -1.0f : 1.0f) / (largest(abs(plane)) + 1e-30f)));
    vec3 position = origin + 0.9999f * way;
    return PatchPoint(position + 4e-6f * (largest(abs(position)) + largest(abs(way))) * normal, packDirection(normal));
}

/// What a ray must exceed to be stopped by its `layer`th veil.
KERNEL float veilChance(Shot shot, uint pixel, uint layer) {
    return shareOf(scrambled(shot.seed + 0x10000u * (layer + 1u) + pixel));
}

// One ray in four bids for one spot of the element that it lands on. The highest bid wins, whichever thread comes
// first.

KERNEL bool bids(uint ray) {
    return (scrambled(ray) >> 30) == 0u;
}

KERNEL uint spotBidFor(uint element, uint ray) {
    return element * spotsPerElement + scrambled(ray) % spotsPerElement;
}

KERNEL uint bidOf(uint ray) {
    return (ray + 1u) * 2654435769u;
}

/// A spot that had no bid takes the next one's, so that a share of new light always moves as large a share of the
/// spots.
KERNEL uint spotAfter(uint spot, uint steps) {
    return spot - spot % spotsPerElement + (spot + steps) % spotsPerElement;
}

KERNEL bool takesSpot(uint bid, uint spot, float share) {
    return bid != 0u && shareOf(scrambled(bid + spot)) < share;
}

KERNEL uint rayOfBid(uint bid) {
    return bid * 340573321u - 1u; // The inverse modulo 2^32.
}
