// Finds the probes that light a point. Reads `netIndex`, `tetrahedra` and `probes`.

/// Walks from one tetrahedron towards the point, which in a Delaunay net never leads round in a circle. A point outside
/// the hull is drawn in to it along the line to the centre, so the weights stay continuous there too.
NetPlace walkNet(vec3 point, uint start) READS {
    const uint longestWalk = 256u; // Rounding could undo the guarantee.
    uint previous = start;
    point -= vec3(netIndex.centre);
    NetPlace place = NetPlace(vec4(0.25f), start);
    for (uint walked = 0u; walked < longestWalk; ++walked) {
        Tetrahedron cell = tetrahedra[place.tetrahedron];
        place.weights = barycentricWeights(cell, point);
        int least = 0;
        for (int corner = 1; corner < 4; ++corner) {
            least = place.weights[corner] < place.weights[least] ? corner : least;
        }
        // Two tetrahedra may each round a point of their common face to the other's side.
        if (place.weights[least] > -1e-5f || cell.neighbours[least] == previous) {
            break;
        }
        previous = place.tetrahedron;
        if (cell.neighbours[least] != noTetrahedron) {
            place.tetrahedron = cell.neighbours[least];
        } else {
            float atCentre = max(barycentricWeights(cell, vec3(0.0f))[least], 0.0f);
            point *= 0.999999f * atCentre / (atCentre - place.weights[least]);
        }
    }
    place.weights = max(place.weights, 0.0f);
    place.weights /= dot(place.weights, vec4(1.0f));
    return place;
}

NetPlace placeInNet(vec3 point) READS {
    vec3 lower = vec3(netIndex.lower);
    vec3 upper = vec3(netIndex.upper);
    vec3 inBox = clamp(point, lower, upper);
    uvec3 cell = uvec3((inBox - lower) / (upper - lower + tiny) * (float(startsPerSide) - 0.001f));
    return walkNet(inBox, netIndex.starts[(cell.z * startsPerSide + cell.y) * startsPerSide + cell.x]);
}

/// From 1 where the probe sees the point to 0 where a wall is between them, without a step.
float clearView(uint probe, vec3 point) READS {
    vec3 offset = point - probes[probe].position;
    GridTaps taps = mapTaps(packDirection(offset + vec3(0.0f, tiny, 0.0f)), wallMapSide);
    vec4 clearances = vec4(0.0f);
    for (int tap = 0; tap < 4; ++tap) {
        clearances[tap] = dot(probes[probe].walls[taps.texels[tap]], vec4(offset, 1.0f));
    }
    // A wall that is seen nearly edge-on lies in only some of the four directions, so each counts double.
    vec4 hidden = 1.0f - clamp(clearances / probes[probe].margin, 0.0f, 1.0f);
    return saturate(1.0f - 2.0f * dot(taps.weights, hidden));
}

/// The weights sum to one. They are barycentric but for probes behind walls, which count only if all four are.
ProbeBlend probesAt(vec3 point) READS {
    NetPlace place = placeInNet(point);
    ProbeBlend blend = ProbeBlend(tetrahedra[place.tetrahedron].probes, place.weights);
    for (int corner = 0; corner < 4; ++corner) {
        blend.weights[corner] *= square(clearView(blend.probes[corner], point)) + 1e-5f;
    }
    blend.weights /= dot(blend.weights, vec4(1.0f));
    return blend;
}
