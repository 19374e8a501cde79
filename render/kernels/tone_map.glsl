/// Linear up to the knee, so that what is matched is what was rendered; above it highlights roll off towards white.
KERNEL float rollOff(float radiance) {
    float knee = 0.8f;
    float excess = max(radiance - knee, 0.0f);
    return min(radiance, knee) + (1.0f - knee) * excess / (excess + 1.0f - knee);
}

/// The sRGB curve to a tenth of a byte, fitted with square roots, which vectorise where a power does not.
KERNEL float encodeSrgb(float linear) {
    float root = sqrt(linear);
    float curve = 0.83370028f * root + 0.29816237f * sqrt(root) - 0.05530942f * linear - 0.0769166f;
    return linear < 0.0031308f ? 12.92f * linear : curve;
}

KERNEL uint displayByte(float radiance) {
    return uint(int(min(encodeSrgb(rollOff(min(radiance, 1e6f))) * 255.0f + 0.5f, 255.0f)));
}

/// RGBA with red in the low byte. `gain` is 2 to the power of the exposure.
KERNEL uint toneMap(vec3 radiance, float gain) {
    return displayByte(radiance.x * gain) | (displayByte(radiance.y * gain) << 8) |
           (displayByte(radiance.z * gain) << 16) | 0xff000000u;
}

/// A frame is two layers: the light being edited, at unit colour, and all the rest.
KERNEL vec3 composeLayers(vec3 rest, vec3 edited, vec3 editedColor) {
    vec3 sum = rest + edited * editedColor;
    return vec3(max(sum.x, 0.0f), max(sum.y, 0.0f), max(sum.z, 0.0f));
}
