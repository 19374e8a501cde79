// Adds each pixel's samples to a layer.
// job: the number of pixels.

layout(local_size_x = 256) in;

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

void main() {
    uint pixel = THREAD_INDEX;
    if (pixel >= job.x) {
        return;
    }
    Ambient ambient = parameters.ambient;
    vec4 sum = parameters.first != 0u ? vec4(0.0) : layer[pixel];
    if (parameters.first != 0u && largest(ambient.keySky + ambient.fillSky) + ambient.glow > 0.0) {
        sum.rgb = backdropLight(ambient, backdrops[pixel]);
    }
    for (uint slot = firstSlot[pixel]; slot < firstSlot[pixel + 1u]; ++slot) {
        sum += colors[sampleInSlot[slot]];
    }
    layer[pixel] = sum;
}
