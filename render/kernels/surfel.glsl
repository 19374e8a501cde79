// A prop's light on itself. Probes cannot know that one part of a prop hides the room from another, and lights it in
// turn, so a prop has a small transfer of its own between surfels on its surface.

CONSTANT uint noSurfel = 0xffffffffu;
CONSTANT uint pointsPerSurfel = 4u; // At which lamps light it.
CONSTANT uint directionsPerSurfel = 8u;
CONSTANT uint pathsPerSurfel = 128u;

/// A lattice in a prop's model space. Each node can have a surfel for surfaces that face along each of the six axes,
/// which keeps the two sides of a thin part apart.
struct SurfelGrid {
    vec3 corner;
    float spacing; // Zero for a convex prop, which needs no surfels.
    uvec3 size;
    uint firstSlot;
};

/// The surface round a node that faces one way. Directions are packed, and all is in the model's space.
struct Surfel {
    PatchPoint points[pointsPerSurfel];
    uint open[directionsPerSurfel];    // In which it sees the room,
    uint blocked[directionsPerSurfel]; // and the prop.
    float blockedShare;                // Weighted by the cosine.
    uint prop;
    uint firstLink;
    uint endLink;
};

/// A bounce of one of a surfel's paths.
struct SurfelLink {
    uint surfel; // Where it happened.
    uint tint;   // Packed: the share of the light arriving there that comes back along the path.
};

struct SurfelTap {
    uint slot;
    float weight;
};

CONSTANT uint surfelTaps = 24u;

/// One of eight nodes by one of three axes. The weights of all the taps sum to one.
KERNEL SurfelTap surfelTapAt(SurfelGrid grid, vec3 position, vec3 normal, uint tap) {
    vec3 at = clamp((position - grid.corner) / grid.spacing, vec3(0.0f), vec3(grid.size) - 1.001f);
    uvec3 node = uvec3(at) + uvec3(tap & 1u, (tap >> 1) & 1u, (tap >> 2) & 1u);
    vec3 nearness = 1.0f - abs(at - vec3(node));
    float along = tap < 8u ? normal.x : tap < 16u ? normal.y : normal.z;
    uint facing = 2u * (tap >> 3) + (along < 0.0f ? 1u : 0u);
    return SurfelTap(grid.firstSlot + 6u * ((node.z * grid.size.y + node.y) * grid.size.x + node.x) + facing,
                     nearness.x * nearness.y * nearness.z * along * along);
}

/// One point's part of a surfel's direct light, shadows aside.
KERNEL float directOnSurfel(Lamp lamp, PatchPoint point) {
    return matteDirect(lamp, lamp.shape == areaLamp, point.position, unpackDirection(point.normal), 1e-4f) /
           float(pointsPerSurfel);
}

/// What a surfel gets from the room.
struct Surroundings {
    vec4 arriving;
    vec4 correction; // To the diffuse map's light, once that is scaled by the open share. Its w is the blocked share.
};

/// From the mean light in the open and the blocked directions. It is linear in them, as a layer's light must be.
KERNEL Surroundings surroundingsFrom(vec3 open, vec3 blocked, float blockedShare) {
    float openShare = 1.0f - blockedShare;
    return Surroundings(vec4(openShare * open, 0.0f), vec4(openShare * blockedShare * (open - blocked), blockedShare));
}

KERNEL vec4 lightAlongLink(SurfelLink link, vec4 arriving) {
    return vec4(unpackTint(link.tint) * vec3(arriving) * (1.0f / float(pathsPerSurfel)), 0.0f);
}

/// `own` is from ownLightAt.
KERNEL vec3 withOwnLight(vec3 fromProbes, vec4 own) {
    return (1.0f - own.w) * fromProbes + vec3(own);
}
