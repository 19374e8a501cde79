// Shadow rays, one a thread. Takes bindings 0 to 3.

struct TreeNode {
    vec4 planes[6]; // The lower three, then the upper.
    uvec4 children;
};

layout(binding = 0) readonly buffer TreeNodes {
    TreeNode treeNodes[];
};
layout(binding = 1) readonly buffer Triangles {
    ShadowTriangle triangles[];
};
layout(binding = 2) readonly buffer VeilList {
    Veil veils[];
};
layout(binding = 3) readonly buffer MaskWords {
    uint maskWords[];
};

float lightPast(ShadowTriangle triangle, Crossing crossing) {
    if (triangle.veil == noVeil) {
        return crossing.depth > 0.0 ? 0.0 : 1.0;
    }
    if (!(crossing.depth > veilMargin)) {
        return 1.0;
    }
    Veil veil = veils[triangle.veil];
    uint bit = maskBitAt(veil, crossing.u, crossing.v);
    return 1.0 - veil.opacity * float((maskWords[bit / 32u] >> (bit % 32u)) & 1u);
}

vec3 slownessOf(vec3 span) {
    return vec3(reciprocalSpan(span.x), reciprocalSpan(span.y), reciprocalSpan(span.z));
}

/// Where along the ray it enters and leaves each child's box, up to `limit`.
void crossChildren(uint node, vec3 origin, vec3 slowness, float limit, out vec4 enter, out vec4 leave) {
    enter = vec4(0.0);
    leave = vec4(limit);
    for (int axis = 0; axis < 3; ++axis) {
        int near = slowness[axis] < 0.0 ? 3 : 0;
        enter = max(enter, (treeNodes[node].planes[axis + near] - origin[axis]) * slowness[axis]);
        leave = min(leave, (treeNodes[node].planes[axis + 3 - near] - origin[axis]) * slowness[axis]);
    }
}

/// Past the triangles under one node.
float transmittance(vec3 origin, vec3 span, uint root) {
    vec3 slowness = slownessOf(span);
    const uint finished = leafFlag; // An empty leaf, at the bottom of the stack.
    uint waiting[100];              // Three children for each level of the tree.
    uint depth = 1u;
    waiting[0] = finished;
    uint next = root;
    float light = 1.0;
    do {
        // Threads stay together in this loop until all of them have reached a leaf.
        while ((next & leafFlag) == 0u) {
            vec4 enter, leave;
            crossChildren(next, origin, slowness, 1.0, enter, leave);
            uvec4 children = treeNodes[next].children;
            next = finished;
            for (int child = 3; child >= 0; --child) {
                if (enter[child] <= leave[child]) {
                    if (next != finished) {
                        waiting[depth++] = next;
                    }
                    next = children[child];
                }
            }
            if (next == finished) {
                next = waiting[--depth];
            }
        }
        if (next == finished) {
            break;
        }
        for (uint i = leafBegin(next); i < leafEnd(next); ++i) {
            light *= lightPast(triangles[i], crossTriangle(triangles[i], origin, span));
        }
        next = waiting[--depth];
    } while (light > 0.0);
    return light;
}

float transmittance(vec3 origin, vec3 span) {
    return transmittance(origin, span, 0u);
}
