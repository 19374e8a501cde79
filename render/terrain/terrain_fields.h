#pragma once

#include "core/image/image.h"
#include "render/terrain/terrain_kernels.h"

#include <array>
#include <span>
#include <vector>

namespace matchlight {

struct Terrain;

/// Whether the sheets stand in for rays to this lamp. They cannot follow the sideways blur of a very wide sun.
[[nodiscard]] bool castsSheets(const kernels::Lamp& lamp);

/// A terrain as both back ends sweep it.
class TerrainFields {
public:
    explicit TerrainFields(const Terrain& terrain);

    std::array<std::vector<float>, 2> heights; ///< Every tile with a border: as it lies, and turned.
    std::vector<float> cloudPattern;           ///< See CloudLayer::pattern.
    kernels::Clouds clouds{};

    [[nodiscard]] std::size_t texelCount() const { return texelCount_; }

    [[nodiscard]] kernels::Sheets sheetsOf(const kernels::Lamp& sun) const;
    /// Over the first tile, from evenly spaced directions.
    [[nodiscard]] std::vector<kernels::Sweep> skySweeps(int count) const;

    /// Adds a value for each texel of the first tile to a map of it, which keeps its gaps.
    void addToMap(std::span<const float> texels, bool turned, float weight, Raster<float>& map) const;
    /// Of the first tile: zero, and NaN where there is no data.
    [[nodiscard]] Raster<float> blankMap() const;

private:
    /// `away` is the light's direction along X and Z, of any length.
    [[nodiscard]] kernels::Sweep sweepOver(std::size_t tile, vec2 away, int phase) const;

    std::vector<std::array<kernels::Sweep, 2>> tiles_; ///< Without a direction.
    std::size_t texelCount_ = 0;
};

} // namespace matchlight
