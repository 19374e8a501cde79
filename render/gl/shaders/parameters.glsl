// What the host and the shaders agree on.

/// One lamp's turn at a layer.
struct Parameters {
    Lamp lamp;
    Ambient ambient;
    Eye eye;
    vec3 strength;
    uint first; // Starts the layer afresh.
    vec2 unused;
    uint shadowRoot; // Of the tree: not zero where the terrain's sheets stand in for part of it.
    uint last;       // Brings the indirect light of all the layer's lamps.
};

CONSTANT uint threadsPerPatch = 4u;
CONSTANT uint threadsPerLane = 32u;     // Of a terrain's sweep.
CONSTANT float wholeWedge = 1048576.0f; // Of sky, as a whole number.

// Patches are summed in runs of this many, and those in turn, so that any node is a sum of a few terms.
CONSTANT uint runLength = 32u;

// How much bounced light reflect.comp adds to the direct light.
CONSTANT uint noBounces = 0u;
CONSTANT uint cellBounces = 1u;
CONSTANT uint cellAndZoneBounces = 2u;
