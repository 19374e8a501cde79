// From a pixel's hits on props to its samples. Reads `props`, `facets`, `finishTexels` and `lobeTable`.

/// Filters the finish map, which repeats. The normal is still in the model's space, on the facet's front.
PropSurface withFinish(PropSurface surface, Facet facet, vec2 along) READS {
    vec2 uv = facet.uv + along.x * facet.uvEdge1 + along.y * facet.uvEdge2;
    vec2 at = (uv - floor(uv)) * float(int(facet.mapSide)) + (float(int(facet.mapSide)) - 0.5f);
    vec4 weights = facet.mapSide == 1u ? vec4(1.0f, 0.0f, 0.0f, 0.0f) : bilinearWeights(at - floor(at));
    vec3 tint = (1.0f - along.x - along.y) * unpackTint(facet.tints.x) + along.x * unpackTint(facet.tints.y) +
                along.y * unpackTint(facet.tints.z);
    vec3 lean = vec3(0.0f);
    for (uint tap = 0u; tap < (facet.mapSide == 1u ? 1u : 4u); ++tap) {
        uvec2 place = (uvec2(at) + uvec2(tap & 1u, tap >> 1)) & (facet.mapSide - 1u);
        FinishTexel texel = finishTexels[facet.firstTexel + place.y * facet.mapSide + place.x];
        float weight = weights[int(tap)];
        surface.albedo += weight * tint * unpackTint(texel.albedo);
        surface.specular += weight * (unpackTint(texel.specular) + tint * unpackTint(texel.metal));
        surface.glow += weight * facet.brightestGlow * unpackTint(texel.glow);
        surface.alpha += weight * texel.alpha;
        lean += facet.relief > 0.0f ? weight * unpackDirection(texel.lean) : vec3(0.0f);
    }
    if (facet.relief > 0.0f) {
        vec3 across = lean.x * unpackDirection(facet.alongU) + lean.y * unpackDirection(facet.alongV);
        surface.normal = unit(across + (lean.z - dot(across, surface.normal)) * surface.normal);
    }
    return surface;
}

PropSurface noSurface() READS {
    vec3 zero = vec3(0.0f);
    return PropSurface(zero, zero, zero, zero, zero, zero, 0.0f, 0.0f, noProp);
}

PropSurface surfaceOf(PropHit hit, vec3 eye) READS {
    PropSurface surface = noSurface();
    if (hit.prop == noProp) {
        return surface;
    }
    Frame axes = axesOf(props[hit.prop]);
    Facet facet = facets[props[hit.prop].firstFacet + hit.triangle];
    vec2 along = hit.barycentric;
    vec3 inModel = facet.corner + along.x * facet.edge1 + along.y * facet.edge2;
    vec3 position = props[hit.prop].position + outOfFrame(axes, inModel);
    vec3 plane = outOfFrame(axes, cross(unit(facet.edge1), unit(facet.edge2)));
    surface.normal = unit((1.0f - along.x - along.y) * unpackDirection(facet.normals.x) +
                          along.x * unpackDirection(facet.normals.y) + along.y * unpackDirection(facet.normals.z));
    surface = withFinish(surface, facet, along);
    vec3 normal = outOfFrame(axes, surface.normal);
    float side = dot(plane, eye - position) < 0.0f ? -1.0f : 1.0f;
    surface.faceNormal = side * unit(plane);
    // Near an outline a smooth normal can turn away from the eye.
    surface.normal = choose(side * dot(normal, unit(eye - position)) > 1e-3f, side * normal, surface.faceNormal);
    // Clear of the rounding errors of the way into the model's space and back.
    surface.position =
        position + surface.faceNormal * (1e-6f * largest(abs(position)) +
                                         4e-6f * largest(abs(inModel) + abs(facet.edge1) + abs(facet.edge2)));
    surface.coverage = 1.0f / float(raysPerPropPixel);
    surface.prop = hit.prop;
    return surface;
}

bool continues(PropSurface first, PropSurface other, float footprint) READS {
    return other.prop == first.prop && dot(first.faceNormal, other.faceNormal) > 0.8f &&
           abs(dot(other.position - first.position, first.faceNormal + other.faceNormal)) < footprint;
}

/// The first sample takes the rays that meet the same surface as the first to hit, and the second takes the rest.
PixelSurfaces surfacesOf(PixelHits hits, Eye eye) READS {
    PropSurface met[raysPerPropPixel];
    for (uint ray = 0u; ray < raysPerPropPixel; ++ray) {
        met[ray] = surfaceOf(hits.rays[ray], eye.position);
    }
    PixelSurfaces pixel;
    for (uint slot = 0u; slot < samplesPerPropPixel; ++slot) {
        PropSurface first = noSurface();
        PropSurface sum = noSurface();
        float footprint = 0.0f;
        float bulge = 0.0f; // How far the surface can stray from the plane between the hits.
        for (uint ray = 0u; ray < raysPerPropPixel; ++ray) { // NOLINT(modernize-loop-convert)
            if (first.prop == noProp && met[ray].prop != noProp) {
                first = met[ray];
                footprint = distance(first.position, eye.position) * length(eye.stepRight);
            }
            bool alike = met[ray].prop != noProp && continues(first, met[ray], footprint);
            if (alike || (met[ray].prop != noProp && slot + 1u == samplesPerPropPixel)) {
                // The mean of two surfaces may lie inside whatever parts them.
                vec3 offset = choose(alike, met[ray].position - first.position, vec3(0.0f));
                bulge = max(bulge, length(offset) * distance(met[ray].faceNormal, first.faceNormal));
                sum.position += offset;
                sum.normal += met[ray].normal;
                sum.albedo += met[ray].albedo;
                sum.specular += met[ray].specular;
                sum.glow += met[ray].glow;
                sum.alpha += met[ray].alpha;
                sum.coverage += met[ray].coverage;
                met[ray].prop = noProp;
            }
        }
        float each = 1.0f / max(sum.coverage * float(raysPerPropPixel), 1.0f);
        // Shadow rays start clear of that, and of the hollows that they cross in stepping about the pixel.
        vec3 offset = each * sum.position + (bulge + 0.1f * footprint) * first.faceNormal;
        // A highlight narrower than the pixel would sparkle.
        float turning = max(1.0f - dot(sum.normal, sum.normal) * each * each, 0.0f);
        float alpha = sqrt(min(square(sum.alpha * each) + turning + dot(eye.stepRight, eye.stepRight), 1.0f));
        pixel.samples[slot] =
            PropSurface(first.position + offset, first.faceNormal, unit(sum.normal + 1e-3f * first.normal),
                        sum.albedo * each, sum.specular * each, sum.glow * each, alpha, sum.coverage, first.prop);
    }
    return pixel;
}

Cover coverOf(PixelSurfaces pixel, vec3 eye) READS {
    vec2 coverage = vec2(pixel.samples[0].coverage, pixel.samples[1].coverage);
    return Cover(vec2(distance(pixel.samples[0].position, eye), distance(pixel.samples[1].position, eye)), coverage,
                 coverage);
}

/// See lobeAlbedo, of which this is a table.
vec3 lobeTintOf(PropSurface surface, vec3 toEye) READS {
    GridTaps taps = gridTaps(vec2(saturate(dot(surface.normal, toEye)), sqrt(surface.alpha)), lobeTableSide);
    vec2 terms = vec2(0.0f);
    for (int tap = 0; tap < 4; ++tap) {
        terms += taps.weights[tap] * lobeTable[taps.texels[tap]];
    }
    return terms.x * surface.specular + terms.y * fresnel(surface.specular, 0.0f);
}
