#include "core/terrain/tiles.h"

#include "core/terrain/grid.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace matchlight {

float TerrainTile::heightAt(vec2 point) const {
    const vec2 place = clamp((point - corner) / spacing, vec2(0.0f), vec2(lastNode()));
    const vec2 weight = fract(place);
    const auto alongRow = [&](ivec2 node) { return glm::mix(heightOf(node), heightOf(node + ivec2(1, 0)), weight.x); };
    return glm::mix(alongRow(ivec2(place)), alongRow(ivec2(place) + ivec2(0, 1)), weight.y);
}

Bounds TerrainTile::bounds() const {
    const vec2 range = rangeOf(heights);
    const vec2 end = pointOf(lastNode());
    return {{corner.x, range.x, corner.y}, {end.x, range.y, end.y}};
}

std::vector<TileWindow> windowsAround(const Camera& camera, const TerrainTile& ground, int cellsAcross) {
    const ivec2 cells = ground.lastNode();
    int stride = 1;
    while (stride * cellsAcross < std::max(cells.x, cells.y)) {
        stride *= 2;
    }
    std::vector<TileWindow> windows{{ivec2(0), (cells + stride - 1) / stride, stride}};

    const vec2 eye(camera.position.x, camera.position.z);
    const vec3 forward = normalize(camera.target - camera.position);
    const Bounds bounds = ground.bounds();
    const float nearest = distance(camera.position, clamp(camera.position, bounds.lower, bounds.upper));
    const float finestSeen = nearest * glm::radians(camera.fov) / 2160.0f; // A pixel of a 4K image.
    const float side = std::min(ground.spacing.x, ground.spacing.y);
    for (stride /= 2; stride > 0 && float(2 * stride) * side > finestSeen; stride /= 2) {
        // Little behind the camera is seen, so most of a window lies before it.
        const float lead = 0.4f * float(stride * cellsAcross) * side;
        const vec2 centre = (eye + lead * vec2(forward.x, forward.z) - ground.corner) / ground.spacing;
        const TileWindow outer = windows.back();
        const ivec2 outerCells = min(outer.cells, cellsAcross / 2);
        const vec2 wanted = (centre - vec2(outer.first)) / float(outer.stride) - 0.5f * vec2(outerCells);
        // Two seams must not touch, or the ground between them would crack.
        const vec2 least(greaterThan(outer.first, ivec2(0)));
        const vec2 most = vec2(outer.cells - outerCells) - vec2(lessThan(outer.last(), windows[0].last()));
        const ivec2 inset(clamp(wanted, least, most));
        windows.push_back({outer.first + outer.stride * inset, 2 * outerCells, stride});
    }
    return windows;
}

TerrainTile tileIn(const TileWindow& window, const TerrainTile& ground) {
    TerrainTile tile{Raster<float>({window.cells.x + 1, window.cells.y + 1}), ground.pointOf(window.first),
                     float(window.stride) * ground.spacing};
    for (int y = 0; y <= window.cells.y; ++y) {
        for (int x = 0; x <= window.cells.x; ++x) {
            tile.heights.at(x, y) = ground.heightOf(window.first + window.stride * ivec2(x, y));
        }
    }
    return tile;
}

} // namespace matchlight
