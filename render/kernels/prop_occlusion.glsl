// How much of the sky and of bounced light the props keep from a surface. Reads `props` and `fieldCells`.

/// `owner` is the prop on which the point lies, or noProp. Its surfels know better what it keeps from itself.
float opennessPast(uint index, vec3 position, vec3 normal, uint owner) READS {
    const float lift = 0.5f; // In cells. It takes the point clear of those inside a prop.
    PlacedProp prop = props[index];
    vec3 facing = intoFrame(axesOf(prop), normal);
    vec3 at = (pointInModel(prop, position) - prop.fieldCorner) / prop.cellSize + lift * facing;
    if (index == owner || max(largest(-at), largest(at + 1.0f - vec3(prop.fieldSize))) >= 0.0f) {
        return 1.0f;
    }
    uvec3 cell = uvec3(at);
    vec3 along = at - vec3(cell);
    uint row = prop.fieldSize.x;
    uint layer = row * prop.fieldSize.y;
    uvec4 taps = uvec4(0u, 1u, row, row + 1u) + (prop.firstCell + cell.z * layer + cell.y * row + cell.x);
    vec4 weights = bilinearWeights(vec2(along));
    vec4 sum = vec4(0.0f);
    for (int tap = 0; tap < 4; ++tap) {
        sum += weights[tap] * mix(fieldCells[taps[tap]], fieldCells[taps[tap] + layer], along.z);
    }
    return opennessBeside(blockedShare(sum, facing), prop.albedo);
}

float opennessAt(vec3 position, vec3 normal, uint owner, uint propCount) READS {
    float openness = 1.0f;
    for (uint index = 0u; index < propCount; ++index) {
        openness *= opennessPast(index, position, normal, owner);
    }
    return openness;
}
