#pragma once

#include "core/terrain/clouds.h"
#include "core/terrain/sun_position.h"
#include "core/terrain/tiles.h"

#include <optional>

namespace matchlight {

/// The ground and the clouds as the sun and the sky meet them. Rays meet the same shapes in the scene's mesh.
struct Terrain {
    std::vector<TerrainTile> tiles; ///< Coarse to fine. See windowsAround.
    std::optional<CloudLayer> clouds;
    std::optional<EarthPoint> place; ///< If its grid says.
    std::uint32_t firstTriangle = 0; ///< In the scene's mesh.
    std::uint32_t triangleCount = 0;

    [[nodiscard]] bool hasTriangle(std::uint32_t triangle) const { return triangle - firstTriangle < triangleCount; }
    /// Clouds cast shadows, but the camera looks through them: lit as a surface, they would be black from below.
    [[nodiscard]] bool isCloud(std::uint32_t triangle) const {
        return clouds && hasTriangle(triangle) && !hasTriangle(triangle + CloudLayer::triangleCount);
    }
};

} // namespace matchlight
