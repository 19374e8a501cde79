// What the host and the shaders of props agree on.

CONSTANT uint mostProps = 256u;
CONSTANT uint tileWidth = 32u;
CONSTANT uint pixelsPerTile = tileWidth * tileWidth;

// A tile's state. Each tile in which a prop may show has a slot, which holds its hits, samples and covers.
CONSTANT uint tileIsStale = 1u;   // It is to be shaded.
CONSTANT uint tileIsChanged = 2u; // Props may change it.
CONSTANT uint tileIsCovered = 4u;
CONSTANT uint tileSlotShift = 3u;

struct PropFrame {
    vec3 toCorner; // See Projection.
    uint propCount;
    uvec2 unused;
    uint tilesAcross;
    uint tileCount;
};
