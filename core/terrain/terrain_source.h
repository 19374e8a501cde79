#pragma once

#include "core/scene/model.h"
#include "core/terrain/grid.h"
#include "core/terrain/terrain.h"

namespace matchlight {

/// A terrain's files, read. Nothing else in its description needs them read again.
struct TerrainSource {
    Grid grid;
    Texture texture;                              ///< May be null.
    std::vector<std::filesystem::path> gridFiles; ///< See filesOfGrid.

    /// Warns of each guess about the grid that the description does not settle.
    TerrainSource(const std::filesystem::path& gridFile, const TerrainDescription& description,
                  const Progress& progress);

    /// Where a point of a survey, in metres with +Y up, lies on the grid's map. Empty if it is off the grid.
    [[nodiscard]] std::optional<dvec2> mapPointOf(glm::dvec3 surveyed) const;

    /// Every cell of the grid, in the scene. A model that was moved from `formerOrigin`, a point of the grid's map,
    /// keeps its place and its height there, unless the description gives an origin.
    [[nodiscard]] TerrainTile ground(const TerrainDescription& description,
                                     std::optional<glm::dvec3> formerOrigin) const;

    /// Adds the ground and the clouds to a model, which may have no mesh yet. They are finest near the camera, for
    /// which the model's own stands in. A model without one gets an overview, and one without lights gets daylight.
    [[nodiscard]] std::shared_ptr<const Terrain> layUnder(Model& model, const TerrainDescription& description,
                                                          const std::optional<Camera>& camera,
                                                          std::optional<glm::dvec3> formerOrigin) const;
};

} // namespace matchlight
