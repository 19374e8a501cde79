// Light from an area lamp in closed form, by Lambert's formula for a polygon.

/// arccos(x) / sqrt(1 - x^2), from the polynomial 4.4.46 of Abramowitz and Stegun.
KERNEL float angleOverSine(float x) {
    float a = min(abs(x), 1.0f);
    float p = -0.0012624911f * a + 0.0066700901f;
    p = ((p * a - 0.0170881256f) * a + 0.0308918810f) * a - 0.0501743046f;
    p = ((p * a + 0.0889789874f) * a - 0.2145988016f) * a + 1.5707963050f;
    float acute = p / sqrt(1.0f + a);
    return x >= 0.0f ? acute : pi / sqrt(max(1.0f - a * a, 1e-12f)) - acute;
}

/// An edge's term of the vector form factor. Its ends are unit vectors.
KERNEL vec3 edgeTerm(vec3 from, vec3 to) {
    return cross(from, to) * (angleOverSine(dot(from, to)) / (2.0f * pi));
}

/// A walk round a polygon that keeps what is above the horizon, z = 0.
struct HorizonWalk {
    vec3 sets;  // Where the outline goes under, or zero.
    vec3 rises; // Where it comes up again.
    float formFactor;
};

KERNEL HorizonWalk walkEdge(HorizonWalk walk, vec3 from, vec3 to) {
    bool fromAbove = from.z > 0.0f;
    bool toAbove = to.z > 0.0f;
    vec3 crossing = unit(from * abs(to.z) + to * abs(from.z));
    float term = edgeTerm(choose(fromAbove, from, crossing), choose(toAbove, to, crossing)).z;
    return HorizonWalk(choose(fromAbove, choose(toAbove, walk.sets, crossing), walk.sets),
                       choose(toAbove, choose(fromAbove, walk.rises, crossing), walk.rises),
                       walk.formFactor + (max(from.z, to.z) > 0.0f ? term : 0.0f));
}

/// An area lamp in the frame of a surface.
struct Rectangle {
    vec3 centre;
    vec3 right;
    vec3 up;
    float facing; // 1 if the surface is on the side that shines, else 0.
};

KERNEL Rectangle rectangleFrom(Lamp lamp, vec3 position, Frame frame) {
    vec3 offset = lamp.position - position;
    return Rectangle(intoFrame(frame, offset), intoFrame(frame, lamp.right), intoFrame(frame, lamp.up),
                     dot(offset, lamp.forward) < 0.0f ? 1.0f : 0.0f);
}

KERNEL vec3 towardsRectangle(Rectangle rectangle, float x, float y) {
    return unit(rectangle.centre + x * rectangle.right + y * rectangle.up);
}

/// The cosine-weighted share of the hemisphere that the rectangle fills.
KERNEL float formFactorOf(Rectangle rectangle) {
    vec3 a = towardsRectangle(rectangle, -1.0f, -1.0f);
    vec3 b = towardsRectangle(rectangle, 1.0f, -1.0f);
    vec3 c = towardsRectangle(rectangle, 1.0f, 1.0f);
    vec3 d = towardsRectangle(rectangle, -1.0f, 1.0f);
    HorizonWalk walk = HorizonWalk(vec3(0.0f), vec3(0.0f), 0.0f);
    walk = walkEdge(walkEdge(walkEdge(walkEdge(walk, a, b), b, c), c, d), d, a);
    return rectangle.facing * abs(walk.formFactor + edgeTerm(walk.sets, walk.rises).z);
}

/// The facet that mirrors a point of the rectangle, stretched so that GGX becomes a cosine distribution.
KERNEL vec3 stretchedFacet(Rectangle rectangle, float x, float y, vec3 toEye, float alpha) {
    vec3 toLight = towardsRectangle(rectangle, x, y);
    vec3 halfway = toEye + unit(vec3(toLight.x, toLight.y, max(toLight.z, 0.0f)));
    return unit(vec3(halfway.x, halfway.y, halfway.z * alpha));
}

/// The lobe's radiance under unit light. The share of facets that mirror the rectangle is the form factor of its
/// stretched outline, whose curved sides are taken as two chords each; the lobe's other terms vary slowly and are
/// taken at the mean of those facets.
KERNEL vec3 glossOf(Rectangle rectangle, vec3 specular, float alpha, vec3 toEye) {
    vec3 a = stretchedFacet(rectangle, -1.0f, -1.0f, toEye, alpha);
    vec3 ab = stretchedFacet(rectangle, 0.0f, -1.0f, toEye, alpha);
    vec3 b = stretchedFacet(rectangle, 1.0f, -1.0f, toEye, alpha);
    vec3 bc = stretchedFacet(rectangle, 1.0f, 0.0f, toEye, alpha);
    vec3 c = stretchedFacet(rectangle, 1.0f, 1.0f, toEye, alpha);
    vec3 cd = stretchedFacet(rectangle, 0.0f, 1.0f, toEye, alpha);
    vec3 d = stretchedFacet(rectangle, -1.0f, 1.0f, toEye, alpha);
    vec3 da = stretchedFacet(rectangle, -1.0f, 0.0f, toEye, alpha);
    vec3 facets = edgeTerm(a, ab) + edgeTerm(ab, b) + edgeTerm(b, bc) + edgeTerm(bc, c) + edgeTerm(c, cd) +
                  edgeTerm(cd, d) + edgeTerm(d, da) + edgeTerm(da, a);

    vec3 halfway = unit(vec3(facets.x * alpha, facets.y * alpha, facets.z) * (facets.z < 0.0f ? -1e6f : 1e6f));
    float cosHalf = max(dot(toEye, halfway), 0.0f);
    float cosLight = max(2.0f * cosHalf * halfway.z - toEye.z, 0.0f);
    float rest = 4.0f * ggxVisibility(alpha, max(toEye.z, 0.0f), cosLight) * cosLight * cosHalf / max(halfway.z, 1e-4f);
    return fresnel(specular, cosHalf) * (rectangle.facing * abs(facets.z) * rest);
}
