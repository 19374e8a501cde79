// What the host and the shaders agree on.

/// One lamp's turn at a layer.
struct Parameters {
    Lamp lamp;
    Ambient ambient;
    Eye eye;
    vec3 strength;
    uint first; // Starts the layer afresh.
    vec3 unused;
    uint last; // Brings the indirect light of all the layer's lamps.
};

CONSTANT uint threadsPerPatch = 4u;

// Patches are summed in runs of this many, and those in turn, so that any node is a sum of a few terms.
CONSTANT uint runLength = 32u;

// How much bounced light reflect.comp adds to the direct light.
CONSTANT uint noBounces = 0u;
CONSTANT uint cellBounces = 1u;
CONSTANT uint cellAndZoneBounces = 2u;
