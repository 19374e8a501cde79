// The gather samples and the matrices over them. Light is carried as mean incident radiance: irradiance over pi.

/// A gather sample: a patch of surface, lit at several points.
struct Patch {
    vec3 centre;
    float radius;
    vec3 reflectance; // Its albedo times its weight in the Haar hierarchy.
    uint cell;        // Which row of the bounce matrix lights it.
    vec3 normal;
    float area;
};

struct PatchPoint {
    vec3 position;
    uint normal;
};

/// How many of a patch's points to light: a power of two that grows with its share of the lamp's light, so that a
/// narrow beam or a lamp near a wall keeps its energy while the rest of the scene costs one ray a patch.
KERNEL uint pointsToLight(Lamp lamp, Patch gather, uint pointsPerPatch, float raysPerLamp) {
    vec3 offset = gather.centre - lamp.position;
    float range = length(offset) + tiny;
    float spread = min(gather.radius / range, 1.0f); // The sine of the patch's angular radius.
    float cosAxis = dot(offset, lamp.forward) / range;
    float sinAxis = sqrt(max(1.0f - cosAxis * cosAxis, 0.0f));
    float cosSpread = sqrt(1.0f - spread * spread);
    float cosNearest = cosAxis > cosSpread ? 1.0f : cosAxis * cosSpread + sinAxis * spread;

    float gap = max(range - gather.radius - length(lamp.right), 0.0f);
    float beam = 2.0f * pi * (1.0f - max(lamp.cosOuter, -1.0f));
    float wanted = raysPerLamp * gather.area / (beam * gap * gap + tiny);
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

/// One node of a block's cut. The weight of row r is scale x level[r]^2, with levels of one byte.
struct Column {
    uint node;
    float scale;
};
