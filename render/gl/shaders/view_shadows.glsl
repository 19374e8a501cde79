// What the shadow passes share. Takes bindings 0 to 6.

#include "render/gl/shaders/trace.glsl"

layout(binding = 4) readonly buffer Samples {
    SamplePacket samples[];
};
layout(binding = 5) buffer Visibility {
    float visibility[];
};
layout(binding = 6) buffer ShadowImage {
    float shadowImage[];
};

#ifdef PROPS_OCCLUDE
#include "render/gl/shaders/prop_occluders.glsl"
#else
bool wantsShadows(uint pixel) {
    return pixel != noPixel;
}

float lightAlong(vec3 origin, vec3 span) {
    return transmittance(origin, span, parameters.shadowRoot);
}
#endif

#include "render/gl/shaders/sample_position.glsl"

uint pixelOf(uint index) {
    return samples[index / packetSize].pixel[index % packetSize];
}

vec4 fourAround(uint at) {
    uint row = parameters.eye.width + 2u;
    return vec4(shadowImage[at - 1u], shadowImage[at + 1u], shadowImage[at - row], shadowImage[at + row]);
}

/// The weight that arrives and the weight sent, over every `stride`th ray of the pass from `ray` on.
vec2 traceSample(uint index, bool secondPass, uint ray, uint stride) {
    bool soft = hasSoftShadows(parameters.lamp);
    vec3 faceNormal = unpackDirection(samples[index / packetSize].faceNormal[index % packetSize]);
    vec2 sums = vec2(0.0);
    bool narrow = !secondPass && soft && parameters.shadowRoot != 0u;
    for (; ray < (secondPass ? secondPassRays(soft) : firstPassRays(soft && !narrow)); ray += stride) {
        ShadowRay shadow = narrow ? narrowSunRay(parameters.lamp, parameters.eye, positionOf(index), pixelOf(index))
                                  : viewShadowRay(parameters.lamp, parameters.eye, soft, secondPass, positionOf(index),
                                                  faceNormal, pixelOf(index), ray);
        sums += shadow.weight * vec2(lightAlong(shadow.origin, shadow.span), 1.0);
    }
    return sums;
}
