// Reads `samples`.

vec3 positionOf(uint index) {
    uint packet = index / packetSize;
    uint lane = index % packetSize;
    return vec3(samples[packet].x[lane], samples[packet].y[lane], samples[packet].z[lane]);
}
