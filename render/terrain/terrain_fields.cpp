#include "render/terrain/terrain_fields.h"

#include "core/base/limits.h"
#include "core/terrain/grid.h"
#include "core/terrain/terrain.h"
#include "render/base/parallel.h"

#include <cmath>

namespace matchlight {
namespace {

using kernels::Sweep;
using kernels::tileBorder;

static_assert(cellsAcrossTile << (kernels::mostTiles - 1) >= limits::gridSide - 1);
static_assert(CloudLayer::patternSide == kernels::cloudPatternSide);

/// In blocks, so that a turned copy is read and written within the cache.
template <typename Visit>
void forEachNodeOf(ImageSize size, Visit visit) {
    constexpr int block = 32;
    forEachRun(size.height, block, [&](std::size_t top, std::size_t bottom) {
        for (int left = 0; left < size.width; left += block) {
            for (int y = int(top); y < int(bottom); ++y) {
                for (int x = left; x < std::min(left + block, size.width); ++x) {
                    visit(x, y);
                }
            }
        }
    });
}

Sweep appendTile(std::vector<float>& heights, const TerrainTile& tile, bool turned, std::size_t firstTexel) {
    Sweep sweep{.firstTexel = int(firstTexel), .turned = turned ? 1U : 0U};
    sweep.corner = turnFor(sweep, tile.corner);
    sweep.spacing = turnFor(sweep, tile.spacing);
    sweep.size = turnFor(sweep, tile.lastNode() + 1);
    const ivec2 bordered = sweep.size + 2 * tileBorder;
    sweep.firstHeight = int(heights.size()) + tileBorder * (bordered.x + 1);
    heights.resize(heights.size() + std::size_t(bordered.x) * bordered.y, kernels::noGround);
    forEachNodeOf(tile.heights.size, [&](int x, int y) {
        const float height = tile.heights.at(x, y);
        heights[sweep.firstHeight + (turned ? x * bordered.x + y : y * bordered.x + x)] =
            std::isnan(height) ? kernels::noGround : height;
    });
    return sweep;
}

kernels::Sun sunOf(const kernels::Lamp& lamp) {
    const vec3 towards = lamp.position;
    const float radius = std::atan(length(lamp.right));
    const float elevation = std::atan2(towards.y, std::hypot(towards.x, towards.z));
    const auto slopeAt = [](float angle) { return std::tan(glm::clamp(angle, -1.5f, 0.5f * kernels::pi - 1e-3f)); };
    return {towards,
            radius,
            {slopeAt(elevation - radius), slopeAt(elevation + radius)},
            slopeAt(elevation),
            kernels::discPastEdge(elevation - 1e-7f, radius)};
}

} // namespace

bool castsSheets(const kernels::Lamp& lamp) {
    constexpr float widestRadius = 0.0525f; // Of a sun 6 degrees across.
    const float radius = length(lamp.right);
    return lamp.shape == kernels::sunLamp && lamp.castsShadows != 0 &&
           (radius < widestRadius || lamp.position.y < -radius);
}

TerrainFields::TerrainFields(const Terrain& terrain) {
    for (const TerrainTile& tile : terrain.tiles) {
        tiles_.push_back(
            {appendTile(heights[0], tile, false, texelCount_), appendTile(heights[1], tile, true, texelCount_)});
        texelCount_ += tile.heights.pixels.size();
    }
    if (const auto& layer = terrain.clouds) {
        clouds = {layer->lower, layer->upper, layer->height, layer->opacity, layer->pattern.spacing.x};
        cloudPattern = layer->pattern.heights.pixels;
    }
}

Sweep TerrainFields::sweepOver(std::size_t tile, vec2 away, int phase) const {
    const vec2 inNodes = abs(away / tiles_[0][0].spacing);
    Sweep sweep = tiles_[tile][inNodes.x > inNodes.y ? 1 : 0];
    away = turnFor(sweep, away) / sweep.spacing;
    sweep.shear = away.y == 0.0f ? 0 : int(std::lround(away.x / away.y * kernels::shearUnit));
    sweep.onward = away.y < 0.0f ? -1 : 1;
    const vec2 step = float(sweep.onward) * vec2(float(sweep.shear) / kernels::shearUnit, 1.0f) * sweep.spacing;
    sweep.step = length(step);
    sweep.away = step / sweep.step;
    sweep.phase = phase;
    return sweep;
}

kernels::Sheets TerrainFields::sheetsOf(const kernels::Lamp& sun) const {
    kernels::Sheets sheets{.sun = sunOf(sun), .clouds = clouds, .tileCount = int(tiles_.size())};
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        sheets.tiles[tile] = sweepOver(tile, -vec2(sun.position.x, sun.position.z), kernels::sheetPhase);
    }
    return sheets;
}

std::vector<Sweep> TerrainFields::skySweeps(int count) const {
    std::vector<Sweep> sweeps;
    for (int i = 0; i < count; ++i) {
        const float angle = 2.0f * kernels::pi * (float(i) + 0.5f) / float(count);
        sweeps.push_back(sweepOver(0, {std::sin(angle), std::cos(angle)}, kernels::horizonPhase));
    }
    return sweeps;
}

void TerrainFields::addToMap(std::span<const float> texels, bool turned, float weight, Raster<float>& map) const {
    const Sweep& sweep = tiles_[0][turned ? 1 : 0];
    forEachNodeOf(map.size, [&](int x, int y) {
        map.at(x, y) += weight * texels[turned ? texelOf(sweep, y, x) : texelOf(sweep, x, y)];
    });
}

Raster<float> TerrainFields::blankMap() const {
    const Sweep& sweep = tiles_[0][0];
    Raster<float> map({sweep.size.x, sweep.size.y});
    forEachNodeOf(map.size, [&](int x, int y) {
        map.at(x, y) = kernels::isGround(heightOf(heights[0].data(), sweep, x, y)) ? 0.0f : noData;
    });
    return map;
}

} // namespace matchlight
