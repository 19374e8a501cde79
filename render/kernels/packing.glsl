// Small number types. Conversions go through int, which every vector unit has an instruction for.

KERNEL float bitsAt(uint bits, uint shift, uint count) {
    return float(int((bits >> shift) & ((1u << count) - 1u)));
}

KERNEL uint rounded(float x) {
    return uint(int(floor(x + 0.5f)));
}

/// Octahedral, 16 bits an axis. The six axis directions are exact.
KERNEL uint packDirection(vec3 direction) {
    vec3 d = direction / (abs(direction.x) + abs(direction.y) + abs(direction.z));
    float fold = max(-d.z, 0.0f);
    float x = d.x + (d.x >= 0.0f ? fold : -fold);
    float y = d.y + (d.y >= 0.0f ? fold : -fold);
    return rounded((x + 1.0f) * 32767.0f) | (rounded((y + 1.0f) * 32767.0f) << 16);
}

KERNEL vec3 unpackDirection(uint bits) {
    float x = (bitsAt(bits, 0u, 16u) - 32767.0f) * (1.0f / 32767.0f);
    float y = (bitsAt(bits, 16u, 16u) - 32767.0f) * (1.0f / 32767.0f);
    float z = 1.0f - abs(x) - abs(y);
    float fold = max(-z, 0.0f);
    return unit(vec3(x - (x >= 0.0f ? fold : -fold), y - (y >= 0.0f ? fold : -fold), z));
}

/// A colour from 0 to 1, as square roots in 11, 11 and 10 bits.
KERNEL uint packTint(vec3 tint) {
    return rounded(sqrt(saturate(tint.x)) * 2047.0f) | (rounded(sqrt(saturate(tint.y)) * 2047.0f) << 11) |
           (rounded(sqrt(saturate(tint.z)) * 1023.0f) << 22);
}

KERNEL vec3 unpackTint(uint bits) {
    vec3 root = vec3(bitsAt(bits, 0u, 11u) * (1.0f / 2047.0f), bitsAt(bits, 11u, 11u) * (1.0f / 2047.0f),
                     bitsAt(bits, 22u, 10u) * (1.0f / 1023.0f));
    return root * root;
}
