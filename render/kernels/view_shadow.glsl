// The view's shadows take two passes. The first sends a few rays from every sample. The second sends more from those
// that are in a penumbra or differ from a neighbouring pixel, spread over both the pixel and the lamp. Soft
// shadows are then smoothed, which pools the different rays of neighbouring pixels.

CONSTANT float noShadowRay = -1.0f; // The visibility of a sample that the lamp would not light anyway.

/// The camera as the second pass needs it. See Projection.
struct Eye {
    vec3 position;
    float reach; // Metres from anywhere in the scene to beyond it.
    vec3 stepRight;
    uint width;
    vec3 stepDown;
    uint height;
};

CONSTANT_KERNEL uint firstPassRays(bool soft) {
    return soft ? 4u : 1u;
}

CONSTANT_KERNEL uint secondPassRays(bool soft) {
    return soft ? 16u : 4u;
}

KERNEL bool mayLight(Lamp lamp, vec3 position, vec3 normal) {
    vec3 span = spanToLamp(lamp, position, 1.0f);
    float height = dot(span, normal) + abs(dot(lamp.right, normal)) + abs(dot(lamp.up, normal));
    float cosLimit = lamp.shape == areaLamp ? 0.0f : lamp.cosOuter;
    return min(height, -dot(span, lamp.forward) - cosLimit * length(span)) > 0.0f;
}

/// The passes find their neighbours in an image of the whole samples, with a border of one pixel.
KERNEL uint placeInShadowImage(Eye eye, uint pixel) {
    return (pixelY(pixel) + 1u) * (eye.width + 2u) + pixelX(pixel) + 1u;
}

KERNEL float disagreement(float visibility, float neighbour) {
    return min(visibility, neighbour) >= 0.0f ? abs(visibility - neighbour) : 0.0f;
}

/// From the first pass of a pixel and of the four next to it.
KERNEL bool onShadowEdge(float visibility, vec4 around) {
    return max(max(disagreement(visibility, around.x), disagreement(visibility, around.y)),
               max(disagreement(visibility, around.z), disagreement(visibility, around.w))) > 0.01f;
}

/// For a lamp with soft shadows.
KERNEL bool inPenumbra(float visibility) {
    return min(visibility, 1.0f - visibility) > 0.01f;
}

KERNEL float knownOr(float visibility, float fallback) {
    return visibility >= 0.0f ? visibility : fallback;
}

KERNEL float sumOfKnown(vec4 around, float fallback) {
    return knownOr(around.x, fallback) + knownOr(around.y, fallback) + knownOr(around.z, fallback) +
           knownOr(around.w, fallback);
}

/// A whole sample with the eight pixels round it. Those on an outline are not whole, so nothing crosses one.
KERNEL float smoothedVisibility(float visibility, vec4 around, vec4 diagonal) {
    return (2.0f * visibility + 1.5f * sumOfKnown(around, visibility) + sumOfKnown(diagonal, visibility)) / 12.0f;
}

/// From a whole sample along its plane to one of four points of its pixel, no two of which share a row or a column.
KERNEL vec3 stepInPixel(Eye eye, vec3 position, vec3 faceNormal, uint ray) {
    vec3 sight = position - eye.position;
    float depth = dot(sight, unit(cross(unit(eye.stepRight), unit(eye.stepDown))));
    vec3 shift = choose((ray & 2u) == 0u, 0.125f * eye.stepRight + 0.375f * eye.stepDown,
                        0.375f * eye.stepRight - 0.125f * eye.stepDown) *
                 ((ray & 1u) == 0u ? depth : -depth);
    vec3 slid = shift - sight * (dot(shift, faceNormal) / min(dot(sight, faceNormal), -0.02f * length(sight) - tiny));
    // The normal is rounded, so the step rises a little to stay clear of the surface.
    return slid + faceNormal * (1e-3f * length(slid) - dot(slid, faceNormal));
}

/// A lattice over the lamp, shifted from pixel to pixel. Half of the first pass goes to the lamp's rim instead, since
/// that is where a penumbra begins.
KERNEL vec2 pointOfLamp(Lamp lamp, bool secondPass, uint pixel, uint ray) {
    uint count = secondPass ? secondPassRays(true) : firstPassRays(true) / 2u;
    vec2 shift = evenPoint(pixelX(pixel) + 18u * pixelY(pixel));
    vec2 inside = latticePoint(ray, count, shift);
    uint side = ray ^ (((pixelX(pixel) + pixelY(pixel)) & 1u) * 2u); // Neighbours take the other two corners.
    float rimX = lamp.shape == sunLamp ? 1.0f : bitsAt(side, 0u, 1u);
    float rimY = lamp.shape == sunLamp ? 0.5f * (bitsAt(ray, 0u, 1u) + shift.y) : bitsAt(side ^ (side >> 1), 0u, 1u);
    return vec2(ray < count ? inside.x : rimX, ray < count ? inside.y : rimY);
}

struct ShadowRay {
    vec3 origin;
    vec3 span;
    float weight; // In the sample's visibility.
};

/// Ray number `ray` of a pass. `soft` repeats hasSoftShadows, so that a caller can make it a constant.
KERNEL ShadowRay viewShadowRay(Lamp lamp, Eye eye, bool soft, bool secondPass, vec3 position, vec3 faceNormal,
                               uint pixel, uint ray) {
    vec3 origin = position;
    if (secondPass) {
        origin += stepInPixel(eye, position, faceNormal, ray) * (isWhole(pixel) ? 1.0f : 0.0f);
    }
    if (!soft) {
        return ShadowRay(origin, spanToLamp(lamp, origin, eye.reach), 1.0f);
    }
    vec3 span = spanToLampPoint(lamp, origin, eye.reach, pointOfLamp(lamp, secondPass, pixel, ray));
    float weight = matteReflection(faceNormal, areaIncidence(lamp, span)) + tiny;
    return ShadowRay(origin, span, lamp.shape == areaLamp ? weight : 1.0f);
}

/// A sun that casts a terrain's sheets is narrow, so the first pass needs only this ray: neighbours look at opposite
/// sides of the rim, and disagree in a penumbra. A sample that is not whole has no neighbours, and looks at the centre.
KERNEL ShadowRay narrowSunRay(Lamp sun, Eye eye, vec3 position, uint pixel) {
    vec2 rim = pointOfLamp(sun, false, pixel, firstPassRays(true) / 2u + ((pixelX(pixel) + pixelY(pixel)) & 1u));
    return ShadowRay(position, spanToLampPoint(sun, position, eye.reach, vec2(isWhole(pixel) ? 1.0f : 0.0f, rim.y)),
                     1.0f);
}
