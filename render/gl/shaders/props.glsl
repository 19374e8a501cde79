// The props' poses and tiles, at binding PROPS_BINDING.

#include "render/kernels/probe.glsl"

#include "render/kernels/prop.glsl"

#include "render/gl/shaders/prop_frame.glsl"

#define READS

layout(binding = PROPS_BINDING) readonly buffer Props {
    PropFrame frame;
    PlacedProp props[mostProps];
    uint tiles[]; // The state of each tile, and then the tile in each slot.
};

uint tileStateAt(uint x, uint y) {
    return tiles[y / tileWidth * frame.tilesAcross + x / tileWidth];
}

/// Among the pixels of all the slots. The tile must be covered.
uint placeInSlots(uint x, uint y) {
    return (tileStateAt(x, y) >> tileSlotShift) * pixelsPerTile + y % tileWidth * tileWidth + x % tileWidth;
}

uvec2 pixelInSlots(uint place) {
    uint tile = tiles[frame.tileCount + place / pixelsPerTile];
    return uvec2(tile % frame.tilesAcross, tile / frame.tilesAcross) * tileWidth +
           uvec2(place, place / tileWidth) % tileWidth;
}

/// A slot holds its pixels' first samples and then their second ones, which few have.
uint propSampleAt(uint place, uint which) {
    return (place / pixelsPerTile * samplesPerPropPixel + which) * pixelsPerTile + place % pixelsPerTile;
}
