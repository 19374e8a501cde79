// What a shadow ray meets. A ray runs from `origin` to `origin + span`.

CONSTANT uint noVeil = 0xffffffffu;

struct ShadowTriangle {
    vec3 corner;
    uint veil; // Or noVeil for an opaque triangle.
    vec3 edge1;
    uint index; // In the mesh.
    vec3 edge2;
    float unused;
};

/// How far off a triangle a ray must start. Rounding errors grow with the coordinates and with the triangle.
KERNEL float clearanceOf(ShadowTriangle triangle, vec3 normal) {
    return 1e-6f * dot(abs(triangle.corner), abs(normal)) + 4e-7f * largest(abs(triangle.corner)) +
           4e-6f * largest(abs(triangle.edge1) + abs(triangle.edge2));
}

/// A triangle that lets light through: glass, a cut-out, or both.
struct Veil {
    vec2 uv;
    vec2 uvEdge1;
    vec2 uvEdge2;
    uint width; // Of its mask, which has one bit a texel.
    uint height;
    uint firstBit;
    float opacity; // Where the mask is set.
};

struct Crossing {
    float depth; // How far inside the triangle and the ray; negative for a miss.
    float u;     // Along edge1.
    float v;
    float t; // Along the ray.
};

// Opaque triangles overlap a little, so that rounding opens no crack between them. Panes of glass must not, or their
// seams would dim the light twice, so a veil counts only where the crossing is this deep.
CONSTANT float veilMargin = 1e-5f;

/// Moller and Trumbore's test.
KERNEL Crossing crossTriangle(ShadowTriangle triangle, vec3 origin, vec3 span) {
    vec3 p = cross(span, triangle.edge2);
    float volume = dot(triangle.edge1, p);
    float scale = 1.0f / (volume == 0.0f ? tiny : volume);
    vec3 offset = origin - triangle.corner;
    vec3 q = cross(offset, triangle.edge1);
    float u = dot(offset, p) * scale;
    float v = dot(span, q) * scale;
    float t = dot(triangle.edge2, q) * scale;
    float inside = min(min(u, v), 1.0f - u - v) + veilMargin;
    return Crossing(min(inside, min(t, 0.99999f - t)), u, v, t);
}

/// Which bit of the masks says whether the veil is there.
KERNEL uint maskBitAt(Veil veil, float u, float v) {
    vec2 uv = veil.uv + u * veil.uvEdge1 + v * veil.uvEdge2;
    uint x = min(uint((uv.x - floor(uv.x)) * float(veil.width)), veil.width - 1u);
    uint y = min(uint((uv.y - floor(uv.y)) * float(veil.height)), veil.height - 1u);
    return veil.firstBit + (veil.height - 1u - y) * veil.width + x;
}

KERNEL float reciprocalSpan(float span) {
    return 1.0f / (abs(span) < 1e-15f ? 1e-15f : span);
}

// A reference to a child in the shadow tree: a node's index, or a leaf's flag, triangle count and first triangle.
CONSTANT uint leafFlag = 0x80000000u;

KERNEL uint leafReference(uint firstTriangle, uint count) {
    return leafFlag | (count << 28) | firstTriangle;
}

KERNEL uint leafBegin(uint reference) {
    return reference & 0x0fffffffu;
}

KERNEL uint leafEnd(uint reference) {
    return leafBegin(reference) + ((reference >> 28) & 7u);
}
