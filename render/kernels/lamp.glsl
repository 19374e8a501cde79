CONSTANT uint pointLamp = 0u; // Omni or spot.
CONSTANT uint sunLamp = 1u;
CONSTANT uint areaLamp = 2u;

/// A light as the formulas read it, at unit strength. The sky is not a lamp: what each point sees of it is baked.
struct Lamp {
    vec3 position; // For a sun, the unit vector towards it.
    uint shape;
    vec3 forward;
    float cosOuter;  // Below -1 for a lamp without a cone.
    vec3 right;      // From the centre to the edge of a rectangle or the sun's disc; zero for hard shadows.
    float coneSlope; // 1 / (cos inner - cos outer)
    vec3 up;
    uint castsShadows;
#ifdef __cplusplus
    bool operator==(const Lamp&) const = default;
#endif
};

/// Light from one direction.
struct Incidence {
    vec3 toLight;
    float irradiance; // On a surface that faces it.
};

/// From an omni, a spot or a sun. `blur`, in square metres, is added to the squared distance.
KERNEL Incidence incidenceAt(Lamp lamp, vec3 position, float blur) {
    float nearby = lamp.shape == sunLamp ? 0.0f : 1.0f;
    vec3 offset = lamp.position - nearby * position;
    vec3 toLight = unit(offset);
    float cone = saturate((-dot(toLight, lamp.forward) - lamp.cosOuter) * lamp.coneSlope);
    return Incidence(toLight, cone * cone * (3.0f - 2.0f * cone) / (dot(offset, offset) + nearby * blur + 1e-12f));
}

/// From the point `offset` away on an area lamp, as if all its light came from there.
KERNEL Incidence areaIncidence(Lamp lamp, vec3 offset) {
    vec3 toLight = unit(offset);
    float area = 4.0f * length(cross(lamp.right, lamp.up));
    return Incidence(toLight, area * max(-dot(toLight, lamp.forward), 0.0f) / (dot(offset, offset) + 1e-12f));
}

KERNEL bool hasSoftShadows(Lamp lamp) {
    return dot(lamp.right, lamp.right) > 0.0f;
}

/// The vector from `position` to the lamp's centre. The sun stands `reach` metres away, beyond the scene.
KERNEL vec3 spanToLamp(Lamp lamp, vec3 position, float reach) {
    return choose(lamp.shape == sunLamp, reach * lamp.position, lamp.position - position);
}

/// The same to a point of the lamp, which `u` picks from the unit square.
KERNEL vec3 spanToLampPoint(Lamp lamp, vec3 position, float reach, vec2 u) {
    vec3 across = choose(lamp.shape == sunLamp, vec3(reach * discPoint(u), 0.0f), vec3(2.0f * u - 1.0f, 0.0f));
    return spanToLamp(lamp, position, reach) + across.x * lamp.right + across.y * lamp.up;
}

/// The light of a layer that is not from lamps, and how much of each kind of light the layer shows.
struct Ambient {
    vec3 keySky; // Radiance.
    float glow;  // 1 in the layer that holds the glowing materials.
    vec3 fillSky;
    float directGain;
    vec3 unused;
    float indirectGain;
};
