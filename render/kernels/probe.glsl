// Light probes: points in the air whose environment maps are rows of the transfer.

/// The four texels round a point of a grid, and their bilinear weights.
struct GridTaps {
    uvec4 texels;
    vec4 weights;
};

KERNEL vec4 bilinearWeights(vec2 along) {
    return vec4((1.0f - along.x) * (1.0f - along.y), along.x * (1.0f - along.y), (1.0f - along.x) * along.y,
                along.x * along.y);
}

/// The outer texels lie on the edges of the unit square, in which `point` lies.
KERNEL GridTaps gridTaps(vec2 point, uint side) {
    vec2 at = point * float(int(side) - 1);
    vec2 cell = min(floor(at), float(int(side) - 2));
    return GridTaps(uvec4(0u, 1u, side, side + 1u) + (uint(int(cell.y)) * side + uint(int(cell.x))),
                    bilinearWeights(at - cell));
}

/// Maps are octahedral, as packed directions are. Texels on a seam repeat its directions, so a lookup never crosses it.
KERNEL GridTaps mapTaps(uint direction, uint side) {
    return gridTaps(vec2(bitsAt(direction, 0u, 16u), bitsAt(direction, 16u, 16u)) * (1.0f / 65534.0f), side);
}

KERNEL vec3 texelDirection(uint texel, uint side) {
    return unpackDirection((texel % side * 65534u / (side - 1u)) | ((texel / side * 65534u / (side - 1u)) << 16));
}

/// One of a probe's maps: the light that a GGX lobe gathers round each direction.
struct ProbeMap {
    uint firstRow;
    uint side;
    float roughness; // The root of alpha.
};

// The roughest lobe is the cosine, so the diffuse map is also the last of the specular ones. An odd side
// puts texels on the creases of the octahedron.
CONSTANT ProbeMap diffuseMap = ProbeMap(0u, 11u, 1.0f);
CONSTANT ProbeMap blurredMap = ProbeMap(121u, 7u, 0.55f);
CONSTANT ProbeMap sharpMap = ProbeMap(170u, 13u, 0.25f);
CONSTANT uint blocksPerProbe = 11u;
CONSTANT uint rowsPerProbe = blocksPerProbe * rowsPerBlock;

CONSTANT uint wallMapSide = 17u;

struct Probe {
    vec3 position;
    float margin; // Metres in front of a wall over which the probe's light fades out.
    // The plane of the first surface in each direction, as a normal that faces the probe and a distance. Unlike a
    // depth, a plane is exact between texels, however aslant the wall is seen.
    vec4 walls[wallMapSide * wallMapSide];
};

CONSTANT uint noTetrahedron = 0xffffffffu;

struct Tetrahedron {
    uvec4 probes;
    uvec4 neighbours;  // Across from each corner. Beyond the hull there is noTetrahedron.
    vec4 origin;       // The last corner, from the net's centre.
    vec4 gradients[3]; // Of the other corners' weights.
};

KERNEL vec4 barycentricWeights(Tetrahedron cell, vec3 point) {
    vec4 offset = vec4(point, 0.0f) - cell.origin;
    vec3 first = vec3(dot(cell.gradients[0], offset), dot(cell.gradients[1], offset), dot(cell.gradients[2], offset));
    return vec4(first, 1.0f - first.x - first.y - first.z);
}

CONSTANT uint startsPerSide = 16u;

/// Where to begin looking for a point's tetrahedron.
struct NetIndex {
    vec4 lower; // Of the box round the probes.
    vec4 upper;
    vec4 centre; // Well inside the hull.
    uint starts[startsPerSide * startsPerSide * startsPerSide];
};

struct NetPlace {
    vec4 weights;
    uint tetrahedron;
};

struct ProbeBlend {
    uvec4 probes;
    vec4 weights;
};
