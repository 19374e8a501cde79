// The light that a blend of probes gives a surface. Reads `probeRows`, the product of their matrix.

vec3 mapLight(ProbeBlend blend, ProbeMap map, uint direction) READS {
    GridTaps taps = mapTaps(direction, map.side);
    vec4 sum = vec4(0.0f);
    for (int corner = 0; corner < 4; ++corner) {
        uint first = blend.probes[corner] * rowsPerProbe + map.firstRow;
        for (int tap = 0; tap < 4; ++tap) {
            sum += (blend.weights[corner] * taps.weights[tap]) * probeRows[first + taps.texels[tap]];
        }
    }
    return vec3(sum);
}

/// The normal is packed.
vec3 diffuseLight(ProbeBlend blend, uint normal) READS {
    return mapLight(blend, diffuseMap, normal);
}

/// Between the two maps nearest in roughness. The rougher the lobe, the further it leans from the mirror direction
/// towards the normal.
vec3 specularLight(ProbeBlend blend, vec3 normal, vec3 toEye, float alpha) READS {
    uint direction = packDirection(mix(reflect(-toEye, normal), normal, alpha));
    float roughness = sqrt(alpha);
    ProbeMap other = roughness < blurredMap.roughness ? sharpMap : diffuseMap;
    float towardsOther = saturate((roughness - blurredMap.roughness) / (other.roughness - blurredMap.roughness));
    return mix(mapLight(blend, blurredMap, direction), mapLight(blend, other, direction), towardsOther);
}

Surroundings surroundingsOf(Surfel surfel, Frame axes, ProbeBlend blend) READS {
    for (uint i = 0u; i < 2u * directionsPerSurfel; ++i) { // NOLINT(modernize-loop-convert)
        surfel.directions[i] = packDirection(outOfFrame(axes, unpackDirection(surfel.directions[i])));
    }
    vec3 open = vec3(0.0f);
    vec3 blocked = vec3(0.0f);
    for (uint i = 0u; i < directionsPerSurfel; ++i) {
        open += mapLight(blend, sharpMap, surfel.directions[i]);
        blocked += mapLight(blend, sharpMap, surfel.directions[directionsPerSurfel + i]);
    }
    return surroundingsFrom(open / float(directionsPerSurfel), blocked / float(directionsPerSurfel),
                            surfel.blockedShare);
}
