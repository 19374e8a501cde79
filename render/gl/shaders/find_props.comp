// The nearest prop along each ray of each slot's pixels.
// job: the number of rays.

layout(local_size_x = 64) in;

#include "render/gl/shaders/nearest.glsl"

#define PROPS_BINDING 4
#include "render/gl/shaders/props.glsl"

layout(binding = 5) writeonly buffer Hits {
    PropHit hits[];
};

void main() {
    if (THREAD_INDEX >= job.x) {
        return;
    }
    Eye eye = parameters.eye;
    uint ray = THREAD_INDEX % raysPerPropPixel;
    // A group takes a square of 4 x 4 pixels, whose rays stay together for longer than a row's.
    uint order = THREAD_INDEX / raysPerPropPixel;
    uint place = (order & ~0x7cu) | (order >> 2 & 0x1cu) | (order << 3 & 0x60u);
    uvec2 pixel = pixelInSlots(place);
    vec3 direction = propRayDirection(eye, frame.toCorner, pixel.x, pixel.y, ray);
    PropHit hit = PropHit(noProp, 0u, vec2(0.0));
    float nearest = 1e30;
    for (uint i = 0u; i < frame.propCount; ++i) {
        vec3 origin = pointInModel(props[i], eye.position);
        float range =
            min(nearest, distance(origin, props[i].fieldCorner) + props[i].cellSize * length(vec3(props[i].fieldSize)));
        vec3 span = range * intoFrame(axesOf(props[i]), direction);
        Meeting met = Meeting(noTriangle, Crossing(0.0, 0.0, 0.0, 0.0));
        do {
            met = nearestMeeting(origin, span, 1.00001 * met.crossing.t, props[i].treeRoot);
        } while (met.triangle != noTriangle &&
                 1.0 - lightPast(triangles[met.triangle], met.crossing) < leastOpacityFor(ray));
        if (met.triangle != noTriangle) {
            nearest = range * met.crossing.t;
            hit = PropHit(i, triangles[met.triangle].index, vec2(met.crossing.u, met.crossing.v));
        }
    }
    hits[place * raysPerPropPixel + ray] = hit;
}
