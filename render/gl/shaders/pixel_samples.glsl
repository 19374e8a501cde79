// The samples of each pixel of a layer. Takes bindings 0 to 4.

layout(binding = 0) readonly buffer FirstSlots {
    uint firstSlot[];
};
layout(binding = 1) readonly buffer SampleInSlot {
    uint sampleInSlot[];
};
layout(binding = 2) readonly buffer Colors {
    vec4 colors[];
};
layout(binding = 3) readonly buffer Backdrops {
    Backdrop backdrops[];
};
layout(binding = 4) buffer Layer {
    vec4 layer[];
};

bool lightsBackdrop() {
    return largest(parameters.ambient.keySky + parameters.ambient.fillSky) + parameters.ambient.glow > 0.0;
}

vec4 withSamplesOf(uint pixel, vec4 sum) {
    for (uint slot = firstSlot[pixel]; slot < firstSlot[pixel + 1u]; ++slot) {
        sum += colors[sampleInSlot[slot]];
    }
    return sum;
}
