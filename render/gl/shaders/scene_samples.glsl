// Shades the scene's view samples, of whose packets the first job.y are glossy. Takes bindings 0 to 6.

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
layout(binding = 6) buffer Colors {
    vec4 colors[];
};

#include "render/gl/shaders/sample_radiance.glsl"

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

/// `seen` and `openness` scale the direct and the indirect light.
vec3 sceneRadianceOf(uint index, float seen, float openness) {
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    bool glossy = packet < job.y;
    seen *= parameters.lamp.castsShadows != 0u ? max(visibility[index], 0.0) : 1.0;
    return radianceOf(index, glossy, seen, openness * blendTaps(false, packet, lane),
                      glossy ? openness * blendTaps(true, packet, lane) : vec3(0.0));
}
