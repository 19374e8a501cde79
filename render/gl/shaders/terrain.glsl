// The terrain's fields and the present sun's sheets. See GlTerrain.

#define Field samplerBuffer

float valueAt(Field field, int index) {
    return texelFetch(field, index).x;
}

#include "render/kernels/terrain.glsl"

layout(std140, binding = 1) uniform SheetBlock {
    Sheets sheets;
};
layout(binding = 1) uniform samplerBuffer terrainHeights;
layout(binding = 2) uniform samplerBuffer cloudPattern;
layout(binding = 3) uniform samplerBuffer terrainRidges;

vec4 ridgesAt(int tile, vec3 position) {
    NodeBlend blend =
        blendAt(placeOn(sheets.tiles[tile], position), sheets.tiles[tile].size, sheets.tiles[tile].firstTexel);
    return blend.weights.x * texelFetch(terrainRidges, blend.nodes.x) +
           blend.weights.y * texelFetch(terrainRidges, blend.nodes.y) +
           blend.weights.z * texelFetch(terrainRidges, blend.nodes.z);
}

float sunPastTerrain(vec4 ridges, vec3 position, float blur) {
    float light = sunPastRidges(sheets.sun, sheets.tiles[0], ridges, position, blur);
    if (sheets.clouds.opacity > 0.0) {
        light *= lightPastClouds(cloudPattern, sheets.clouds, position, sheets.sun.towards, sheets.sun.radius);
    }
    return light;
}

float sunlightAt(vec3 position, float blur) {
    int tile = sheets.tileCount - 1;
    while (tile > 0 && !covers(sheets.tiles[tile], placeOn(sheets.tiles[tile], position))) {
        --tile;
    }
    return sunPastTerrain(ridgesAt(tile, position), position, blur);
}
