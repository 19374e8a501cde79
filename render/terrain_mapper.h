#pragma once

#include "core/base/progress.h"
#include "core/image/image.h"
#include "render/base/backend.h"

#include <memory>
#include <string>

namespace matchlight {

struct Light;
struct Terrain;

/// Makes maps of a terrain's first tile. Create, use and destroy it on one thread.
class TerrainMapper {
public:
    static constexpr int mostDirections = 1024;

    virtual ~TerrainMapper() = default;

    // Each returns once its map is finished.
    /// The share of the sun's disc that each node sees.
    virtual void mapSunlight(const Light& sun) = 0;
    /// The cosine-weighted share of the sky that each node sees, summed over so many wedges.
    virtual void mapSkyView(int directions, const Progress& progress = {}) = 0;

    /// From 0 to 1, and NaN where there is no data.
    [[nodiscard]] virtual Raster<float> map() const = 0;
    [[nodiscard]] virtual std::string device() const = 0;
};

/// The GPU needs an OpenGlPlatform.
[[nodiscard]] std::unique_ptr<TerrainMapper> openTerrainMapper(const Terrain& terrain, Backend backend,
                                                               const Progress& progress = {});

} // namespace matchlight
