// Reads `surfelInSlot`, and `surfelLight`, which is each surfel's correction plus the light along its links.

/// What a prop adds to its own indirect light, and in w the share of the probes' light that it blocks.
vec4 ownLightAt(PlacedProp prop, vec3 position, vec3 normal) READS {
    vec4 sum = vec4(0.0f);
    float total = 0.01f; // So that it fades where there are no surfels.
    position = pointInModel(prop, position);
    normal = intoFrame(axesOf(prop), normal);
    for (uint index = 0u; index < (prop.surfels.spacing > 0.0f ? surfelTaps : 0u); ++index) {
        SurfelTap tap = surfelTapAt(prop.surfels, position, normal, index);
        if (surfelInSlot[tap.slot] != noSurfel) {
            sum += tap.weight * surfelLight[surfelInSlot[tap.slot]];
            total += tap.weight;
        }
    }
    return sum / total;
}
