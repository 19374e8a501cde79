// Adds the two layers and tone maps them.
// job: the bits of four floats, the edited light's strength and the exposure's gain.

layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer Rest {
    vec4 rest[];
};
layout(binding = 1) readonly buffer Edited {
    vec4 edited[];
};
layout(binding = 0, rgba8) writeonly uniform image2D display;

void main() {
    uint pixel = THREAD_INDEX;
    uvec2 size = uvec2(imageSize(display));
    if (pixel < size.x * size.y) {
        vec4 gains = uintBitsToFloat(job);
        uint color = toneMap(composeLayers(rest[pixel].rgb, edited[pixel].rgb, gains.rgb), gains.a);
        imageStore(display, ivec2(pixel % size.x, pixel / size.x), unpackUnorm4x8(color));
    }
}
