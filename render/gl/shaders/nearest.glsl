// The nearest triangle along a ray, one ray a thread. Takes bindings 0 to 3.

#include "render/gl/shaders/trace.glsl"

const uint noTriangle = 0xffffffffu;

struct Meeting {
    uint triangle; // In the tree's order.
    Crossing crossing;
};

/// Looks beyond the share `from` of the span. Cut-out holes are not met.
Meeting nearestMeeting(vec3 origin, vec3 span, float from, uint root) {
    vec3 slowness = slownessOf(span);
    const uint finished = leafFlag;
    uint waiting[100];
    uint depth = 1u;
    waiting[0] = finished;
    Meeting nearest = Meeting(noTriangle, Crossing(0.0, 0.0, 0.0, 1.0));
    for (uint next = root;; next = waiting[--depth]) {
        while ((next & leafFlag) == 0u) {
            vec4 enter, leave;
            crossChildren(next, origin, slowness, nearest.crossing.t, enter, leave);
            uvec4 children = treeNodes[next].children;
            // The nearest child goes first, since a hit in it rules out much of the others.
            float first = 2.0;
            next = finished;
            for (int child = 0; child < 4; ++child) {
                if (enter[child] <= leave[child]) {
                    bool nearer = enter[child] < first;
                    uint later = nearer ? next : children[child];
                    next = nearer ? children[child] : next;
                    first = min(first, enter[child]);
                    if (later != finished) {
                        waiting[depth++] = later;
                    }
                }
            }
            if (next == finished) {
                next = waiting[--depth];
            }
        }
        if (next == finished) {
            return nearest;
        }
        for (uint i = leafBegin(next); i < leafEnd(next); ++i) {
            Crossing crossing = crossTriangle(triangles[i], origin, span);
            if (crossing.t > from && crossing.t < nearest.crossing.t && lightPast(triangles[i], crossing) < 1.0) {
                nearest = Meeting(i, crossing);
            }
        }
    }
}
