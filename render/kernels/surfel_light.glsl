// Reads `surfelInSlot`, and `surfelLight`, which is each surfel's correction plus the light along its links.

/// What a prop adds to its own indirect light, and in w the share of the probes' light that it blocks.
vec4 ownLightAt(PlacedProp prop, vec3 position, vec3 normal) READS {
    if (prop.surfels.spacing == 0.0f) {
        return vec4(0.0f);
    }
    SurfelCell cell = surfelCellAt(prop.surfels, pointInModel(prop, position), intoFrame(axesOf(prop), normal));
    vec4 sum = vec4(0.0f);
    float total = 0.01f; // So that it fades where there are no surfels.
    for (int axis = 0; axis < 3; ++axis) {
        for (uint node = 0u; node < 8u; ++node) {
            SurfelTap tap = surfelTapOf(cell, axis, node);
            uint surfel = surfelInSlot[tap.slot];
            float weight = surfel != noSurfel ? tap.weight : 0.0f;
            sum += weight * surfelLight[surfel != noSurfel ? surfel : 0u];
            total += weight;
        }
    }
    return sum / total;
}
