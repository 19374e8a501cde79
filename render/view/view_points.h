#pragma once

#include "render/rays/stage.h"

#include <vector>

namespace matchlight {

/// One surface that a pixel shows, directly, through glass or in a mirror. A pixel on an edge has several.
struct ViewPoint {
    Hit hit; ///< One of those that it stands for.
    vec3 position;
    vec3 faceNormal;
    vec3 normal;
    vec3 toEye;
    vec3 share;  ///< Of its pixel.
    vec3 albedo; ///< Times the share.
    vec3 specular;
    float alpha;
    vec3 lobeTint;   ///< The share times what its lobe reflects. Zero for a mirror, whose image has its own points.
    float footprint; ///< The width of a pixel here, in metres.
    ivec2 pixel;
    bool whole;    ///< See kernels::packPixel.
    bool mirrored; ///< It is seen in a mirror.
};

/// Images are traced, stored and shaded in squares of this many pixels a side.
inline constexpr int tileSide = 32;

struct Tile {
    ivec2 corner;
    ivec2 extent; ///< Less than tileSide at the right and bottom of the image.
};

[[nodiscard]] std::vector<Tile> tilesOf(ImageSize size);

struct TracedTile {
    std::vector<ViewPoint> points;
    std::vector<kernels::Backdrop> backdrop; ///< In rows of tileSide. Empty where there is neither sky nor glow.
};

/// Sends eight rays through each pixel and merges those that meet the same surface, so that edges and textures are
/// anti-aliased while most pixels are shaded once.
[[nodiscard]] TracedTile traceTile(const Stage& stage, const Projection& projection, Tile tile);

} // namespace matchlight
