// The gather samples and the matrices over them. Light is carried as mean incident radiance: irradiance over pi.

/// A gather sample: a patch of surface, lit at several points.
struct Patch {
    vec3 centre;
    float radius;
    vec3 reflectance; // Its albedo times its weight in the Haar hierarchy.
    uint cell;        // Which row of the bounce matrix lights it.
};

/// As for a square with its corners at the radius.
KERNEL float areaOf(Patch gather) {
    return 2.0f * square(gather.radius);
}

struct PatchPoint {
    vec3 position;
    uint normal;
};

/// How many of a patch's points to light: a power of two that grows with its share of the lamp's light, so that a
/// narrow beam or a lamp near a wall keeps its energy while the rest of the scene costs one ray a patch.
KERNEL uint pointsToLight(Lamp lamp, Patch gather, uint pointsPerPatch, uint patchCount) {
    vec3 offset = gather.centre - lamp.position;
    float range = length(offset) + tiny;
    float spread = min(gather.radius / range, 1.0f); // The sine of the patch's angular radius.
    float cosAxis = dot(offset, lamp.forward) / range;
    float sinAxis = sqrt(max(1.0f - cosAxis * cosAxis, 0.0f));
    float cosSpread = sqrt(1.0f - spread * spread);
    float cosNearest = cosAxis > cosSpread ? 1.0f : cosAxis * cosSpread + sinAxis * spread;

    float gap = max(range - gather.radius - length(lamp.right), 0.0f);
    float beam = 2.0f * pi * (1.0f - max(lamp.cosOuter, -1.0f));
    float wanted = 0.3f * float(int(patchCount)) * areaOf(gather) / (beam * gap * gap + tiny);
    // Sunlight has no beam to share out, and often comes through small openings.
    wanted = lamp.shape == sunLamp ? 8.0f : wanted;

    uint count = wanted > 11.0f ? 16u : wanted > 5.5f ? 8u : wanted > 2.8f ? 4u : wanted > 1.4f ? 2u : 1u;
    bool outsideCone = lamp.shape == pointLamp && spread < 1.0f && cosNearest < lamp.cosOuter;
    return outsideCone ? 0u : min(count, pointsPerPatch);
}

/// A point that stands for `area` square metres takes no more light than a disc of that size would.
KERNEL float blurForArea(float area) {
    return area / (4.0f * pi);
}

/// What a row of a matrix sees of the sky and of glowing materials, which no rig changes.
struct Outlook {
    vec3 glow;
    float openSky; // The share of the row's rays that reach the sky.
    vec3 unused;
    float wholeSky; // The share that would with nothing in the way.
};

KERNEL vec3 ambientLight(Ambient ambient, Outlook outlook) {
    return ambient.keySky * outlook.openSky + ambient.fillSky * outlook.wholeSky + ambient.glow * outlook.glow;
}

KERNEL vec3 receiverLight(Ambient ambient, Outlook outlook, vec3 gathered) {
    return ambient.directGain * ambientLight(ambient, outlook) + ambient.indirectGain * gathered;
}

/// Neighbouring rows of a matrix share one cut through the Haar hierarchy, and are stored as a dense block.
CONSTANT uint rowsPerBlock = 32u;

CONSTANT uint termsPerColumn = 8u;

/// One node of a block's cut. Its light is a weighted sum of nodes further down, since the rows may see some of its
/// parts and not others. Row r takes that light times the square of its level, a byte that runs from 0 to 1.
struct Column {
    uint terms[termsPerColumn]; // A node in the high 21 bits, and its weight as a small float in the rest.
};

CONSTANT uint termExponentBias = 114u << 23; // Weights run from 2^-13 to 2^19.

KERNEL uint packTerm(uint node, float weight) {
    uint bits = clamp(floatBitsToUint(weight), termExponentBias, termExponentBias + (2047u << 17)) - termExponentBias;
    return (node << 11) | ((bits + (1u << 16)) >> 17);
}

KERNEL uint termNode(uint term) {
    return term >> 11;
}

KERNEL float termWeight(uint term) {
    return uintBitsToFloat((term & 2047u) == 0u ? 0u : ((term & 2047u) << 17) + termExponentBias);
}
