#pragma once

#include "core/base/vectors.h"

#include <filesystem>
#include <optional>

namespace matchlight {

struct CloudDescription {
    float height = 1500.0f; ///< Metres above the scene's origin.
    float cover = 0.3f;     ///< The share of the layer that is cloud.
    float size = 600.0f;    ///< Of one cloud, in metres.
    float opacity = 0.8f;   ///< The share of light that a cloud stops.
    int seed = 1;

    bool operator==(const CloudDescription&) const = default;
};

/// What a scene file says of the ground that its model stands on.
struct TerrainDescription {
    std::filesystem::path grid;    ///< Empty if there is none, or if the model is itself a grid.
    std::filesystem::path texture; ///< Draped over the whole grid, north up. May be empty.
    std::optional<float> cellSize; ///< Metres, in place of what the grid says.
    float heightScale = 1.0f;      ///< Multiplies the grid's heights.
    /// On the grid's map. The scene's origin lies on the ground there, or else midway. See TerrainSource::ground.
    std::optional<glm::dvec2> origin;
    std::optional<CloudDescription> clouds;

    bool operator==(const TerrainDescription&) const = default;
};

} // namespace matchlight
