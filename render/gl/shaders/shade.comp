// The radiance that each view sample adds to its pixel.
// job: the number of view samples; how many packets, at the front, are glossy.

layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer Samples {
    SamplePacket samples[];
};
layout(binding = 1) readonly buffer Taps {
    TapPacket taps[];
};
layout(binding = 2) readonly buffer Gloss {
    GlossPacket gloss[];
};
layout(binding = 3) readonly buffer GlossTaps {
    TapPacket glossTaps[];
};
layout(binding = 4) readonly buffer Visibility {
    float visibility[];
};
layout(binding = 5) readonly buffer Receivers {
    vec4 receivers[];
};
layout(binding = 6) writeonly buffer Colors {
    vec4 colors[];
};

vec3 blendTaps(bool glossy, uint packet, uint lane) {
    vec3 sum = vec3(0.0);
    if (parameters.last != 0u) {
        for (uint i = 0u; i < tapsPerSample; ++i) {
            uint tap =
                glossy ? glossTaps[packet].taps[i * packetSize + lane] : taps[packet].taps[i * packetSize + lane];
            sum += tapWeight(tap) * receivers[tapReceiver(tap)].rgb;
        }
    }
    return sum;
}

vec3 radianceOf(uint packet, uint lane, vec3 strength) {
    Lamp lamp = parameters.lamp;
    bool area = lamp.shape == areaLamp;
    vec3 position = vec3(samples[packet].x[lane], samples[packet].y[lane], samples[packet].z[lane]);
    vec3 normal = unpackDirection(samples[packet].normal[lane]);
    vec3 albedo = unpackTint(samples[packet].albedo[lane]);
    vec3 indirect = blendTaps(false, packet, lane);
    if (packet >= job.y) {
        return matteRadiance(albedo, matteDirect(lamp, area, position, normal, 0.0), strength, indirect);
    }
    GlossyTints tints = GlossyTints(albedo, unpackTint(gloss[packet].specular[lane]),
                                    unpackTint(gloss[packet].share[lane]), unpackTint(gloss[packet].lobeTint[lane]));
    Reflection direct = glossyDirect(lamp, area, position, normal, unpackDirection(gloss[packet].toEye[lane]),
                                     tints.specular, gloss[packet].alpha[lane]);
    return glossyRadiance(tints, direct, strength, indirect, blendTaps(true, packet, lane));
}

void main() {
    uint index = THREAD_INDEX;
    if (index < job.x) {
        float seen = parameters.lamp.castsShadows != 0u ? max(visibility[index], 0.0) : 1.0;
        vec3 strength = parameters.strength * (parameters.ambient.directGain * seen);
        colors[index] = vec4(radianceOf(index / packetSize, index % packetSize, strength), 0.0);
    }
}
