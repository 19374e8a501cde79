// A view sample's radiance in the lamp's turn. Reads `samples` and `gloss`.

#include "render/gl/shaders/sample_position.glsl"

/// `seen` is the lamp's visibility.
vec3 radianceOf(uint index, bool glossy, float seen, vec3 indirect, vec3 alongLobe) {
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    Lamp lamp = parameters.lamp;
    bool area = lamp.shape == areaLamp;
    vec3 strength = parameters.strength * (parameters.ambient.directGain * seen);
    vec3 position = positionOf(index);
    vec3 normal = unpackDirection(samples[packet].normal[lane]);
    vec3 albedo = unpackTint(samples[packet].albedo[lane]);
    if (!glossy) {
        return matteRadiance(albedo, matteDirect(lamp, area, position, normal, 0.0), strength, indirect);
    }
    GlossyTints tints = GlossyTints(albedo, unpackTint(gloss[packet].specular[lane]),
                                    unpackTint(gloss[packet].share[lane]), unpackTint(gloss[packet].lobeTint[lane]));
    Reflection direct = glossyDirect(lamp, area, position, normal, unpackDirection(gloss[packet].toEye[lane]),
                                     tints.specular, gloss[packet].alpha[lane]);
    return glossyRadiance(tints, direct, strength, indirect, alongLobe);
}
