// View samples: the surfaces that each pixel shows, in packets that suit both vector units and warps.

CONSTANT uint packetSize = 16u;
CONSTANT uint tapsPerSample = 8u;

struct SamplePacket {
    float x[packetSize];
    float y[packetSize];
    float z[packetSize];
    uint normal[packetSize];
    uint faceNormal[packetSize];
    uint albedo[packetSize]; // Times the sample's share of its pixel.
    uint pixel[packetSize];  // See packPixel.
};

/// Which receivers' light each sample blends. See packTap.
struct TapPacket {
    uint taps[tapsPerSample * packetSize]; // Tap by tap, then sample by sample.
};

/// What a glossy sample has besides.
struct GlossPacket {
    uint toEye[packetSize];
    uint specular[packetSize];
    float alpha[packetSize];
    uint share[packetSize];    // The sample's share of its pixel.
    uint lobeTint[packetSize]; // That times what the lobe reflects of even light.
};

CONSTANT uint noPixel = 0x3fffffffu; // Marks a lane that holds no sample.

/// A whole sample is the only one in its pixel, and is seen directly.
KERNEL uint packPixel(uint x, uint y, bool whole) {
    return x | (y << 15) | (whole ? 1u << 30 : 0u);
}

KERNEL uint pixelX(uint pixel) {
    return pixel & 0x7fffu;
}

KERNEL uint pixelY(uint pixel) {
    return (pixel >> 15) & 0x7fffu;
}

KERNEL bool isWhole(uint pixel) {
    return (pixel >> 30) != 0u;
}

/// A view sample as something that may hide a prop, or be hidden by one.
struct Front {
    float depth; // From the eye. Negative for a sample in a mirror, which does neither.
    float share; // Of its pixel.
};

CONSTANT float tapUnit = 8192.0f;

KERNEL uint packTap(uint receiver, float weight) {
    return receiver | (rounded(weight * tapUnit) << 16);
}

KERNEL uint tapReceiver(uint tap) {
    return tap & 0xffffu;
}

KERNEL float tapWeight(uint tap) {
    return float(int(tap) >> 16) * (1.0f / tapUnit);
}

/// What a pixel shows that no light falls on: the sky's share of it, and glowing materials.
struct Backdrop {
    vec3 glow;
    float sky;
};

KERNEL vec3 backdropLight(Ambient ambient, Backdrop backdrop) {
    return ambient.directGain * ((ambient.keySky + ambient.fillSky) * backdrop.sky + ambient.glow * backdrop.glow);
}
