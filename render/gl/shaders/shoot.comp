// A pixel of a hemicube for each thread.
// job: the numbers of rays, shots and elements; the bits of the scene's reach.

layout(local_size_x = 64) in;

#include "render/gl/shaders/nearest.glsl"

layout(binding = 4) readonly buffer Map {
    MapNode map[];
};
layout(binding = 5) readonly buffer Pixels {
    HemicubePixel pixels[];
};
layout(binding = 6) readonly buffer Shots {
    Shot shots[];
};
layout(binding = 7) readonly buffer Spots {
    PatchPoint spots[];
};
layout(binding = 8) buffer Tally {
    uint tally[];
};
layout(binding = 9) buffer Bids {
    uint highestBids[];
};
layout(binding = 10) writeonly buffer Landings {
    PatchPoint landings[];
};

Shot shotOfRay(uint ray) {
    uint first = 0u;
    for (uint count = job.y; count > 1u; count -= count / 2u) {
        first += shots[first + count / 2u].firstRay <= ray ? count / 2u : 0u;
    }
    return shots[first];
}

uint land(Meeting meeting, vec3 origin, vec3 span, uint ray) {
    ShadowTriangle triangle = triangles[meeting.triangle];
    vec3 plane = cross(triangle.edge1, triangle.edge2);
    MapNode node = map[mapRoot(triangle.index, plane, span)];
    while ((node.next & leafFlag) == 0u) {
        node = map[mapChild(node, meeting.crossing.u, meeting.crossing.v)];
    }
    uint element = node.next & ~leafFlag;
    if (bids(ray)) {
        landings[ray] = landingPoint(origin, meeting.crossing.t * span, plane);
        atomicMax(highestBids[spotBidFor(element, ray)], bidOf(ray));
    }
    return element;
}

void main() {
    uint ray = THREAD_INDEX;
    if (ray >= job.x) {
        return;
    }
    Shot shot = shotOfRay(ray);
    uint index = ray - shot.firstRay;
    HemicubePixel pixel = pixels[shot.firstPixel + index];
    PatchPoint spot = spots[spotOfPixel(shot, index)];
    vec3 span = uintBitsToFloat(job.w) * shotDirection(shot, pixel, spot.normal);

    Meeting meeting;
    float from = 0.0;
    for (uint layer = 0u;; ++layer) {
        meeting = nearestMeeting(spot.position, span, from, 0u);
        if (meeting.triangle == noTriangle ||
            veilChance(shot, index, layer) < 1.0 - lightPast(triangles[meeting.triangle], meeting.crossing)) {
            break;
        }
        from = 1.00001 * meeting.crossing.t;
    }
    uint place = meeting.triangle != noTriangle ? land(meeting, spot.position, span, ray) : job.z + shot.element;
    uvec3 units = unitsCarried(shot, pixel);
    for (uint channel = 0u; channel < 3u; ++channel) {
        atomicAdd(tally[4u * place + channel], units[channel]);
    }
}
