CONSTANT float pi = 3.14159265f;
CONSTANT float tiny = 1e-20f; // Keeps a denominator from being zero.

KERNEL float square(float x) {
    return x * x;
}

KERNEL float saturate(float x) {
    return min(max(x, 0.0f), 1.0f);
}

KERNEL float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

KERNEL vec3 choose(bool first, vec3 a, vec3 b) {
    return vec3(first ? a.x : b.x, first ? a.y : b.y, first ? a.z : b.z);
}

/// The zero vector stays zero.
KERNEL vec3 unit(vec3 v) {
    return v * (1.0f / sqrt(dot(v, v) + tiny));
}

/// Right-handed unit axes.
struct Frame {
    vec3 x;
    vec3 y;
    vec3 z;
};

/// After Duff et al., "Building an Orthonormal Basis, Revisited" (2017).
KERNEL Frame frameAround(vec3 z) {
    float side = z.z >= 0.0f ? 1.0f : -1.0f;
    float a = -1.0f / (side + z.z);
    float b = z.x * z.y * a;
    return Frame(vec3(1.0f + side * z.x * z.x * a, side * b, -side * z.x), vec3(b, side + z.y * z.y * a, -z.y), z);
}

KERNEL vec3 intoFrame(Frame frame, vec3 v) {
    return vec3(dot(v, frame.x), dot(v, frame.y), dot(v, frame.z));
}

KERNEL vec3 outOfFrame(Frame frame, vec3 v) {
    return v.x * frame.x + v.y * frame.y + v.z * frame.z;
}

/// Maps the unit square to the unit disc, keeping areas in proportion. The sine and cosine of half the angle come from
/// their series, which vectorise.
KERNEL vec2 discPoint(vec2 u) {
    float a = pi * (u.y - 0.5f);
    float s = a * a;
    float sine =
        a * (1.0f - s * (0.16666667f - s * (8.3333333e-3f - s * (1.984127e-4f - s * (2.7557e-6f - s * 2.46e-8f)))));
    float cosine = 1.0f - s * (0.5f - s * (0.041666667f - s * (1.3888889e-3f - s * (2.480159e-5f - s * 2.705e-7f))));
    return sqrt(u.x) * vec2(cosine * cosine - sine * sine, 2.0f * sine * cosine);
}

/// Point `index` of the R2 sequence, any run of which covers the unit square evenly.
KERNEL vec2 evenPoint(uint index) {
    return vec2(float(int((index * 3242174889u) >> 8)), float(int((index * 2447445414u) >> 8))) * (1.0f / 16777216.0f);
}

/// Point `index` of a golden-ratio lattice, all `count` of which cover the unit square evenly. `shift` runs from 0
/// to 1.
KERNEL vec2 latticePoint(uint index, uint count, vec2 shift) {
    float across = float(int((index * 2654435769u) >> 8)) * (1.0f / 16777216.0f) + shift.y;
    return vec2((float(int(index)) + shift.x) / float(int(count)), across - floor(across));
}
