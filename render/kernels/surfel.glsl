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
    uint directions[2u * directionsPerSurfel]; // In which it sees the room, and then the prop.
    float blockedShare;                        // Weighted by the cosine.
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

/// A point blends the surfels of eight nodes along three axes.
struct SurfelCell {
    uvec3 slots; // Of the first node, for each axis.
    vec3 shares; // Of each axis.
    uvec3 strides;
    vec3 along;
};

KERNEL SurfelCell surfelCellAt(SurfelGrid grid, vec3 position, vec3 normal) {
    vec3 at = clamp((position - grid.corner) * (1.0f / grid.spacing), vec3(0.0f), vec3(grid.size) - 1.001f);
    uvec3 node = uvec3(at);
    uvec3 strides = 6u * uvec3(1u, grid.size.x, grid.size.x * grid.size.y);
    uint first = grid.firstSlot + node.x * strides.x + node.y * strides.y + node.z * strides.z;
    uvec3 facing = uvec3(0u, 2u, 4u) + uvec3(lessThan(normal, vec3(0.0f)));
    return SurfelCell(first + facing, normal * normal, strides, at - vec3(node));
}

/// The weights of all of a cell's taps sum to one.
KERNEL SurfelTap surfelTapOf(SurfelCell cell, int axis, uint node) {
    uvec3 far = uvec3(node & 1u, (node >> 1) & 1u, node >> 2);
    vec3 nearness =
        vec3(far.x != 0u ? cell.along.x : 1.0f - cell.along.x, far.y != 0u ? cell.along.y : 1.0f - cell.along.y,
             far.z != 0u ? cell.along.z : 1.0f - cell.along.z);
    return SurfelTap(cell.slots[axis] + far.x * cell.strides.x + far.y * cell.strides.y + far.z * cell.strides.z,
                     nearness.x * nearness.y * nearness.z * cell.shares[axis]);
}

/// One point's part of a surfel's direct light, shadows aside.
KERNEL float directOnSurfel(Lamp lamp, bool area, PatchPoint point) {
    return matteDirect(lamp, area, point.position, unpackDirection(point.normal), 1e-4f) / float(pointsPerSurfel);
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
