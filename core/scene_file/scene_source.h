#pragma once

#include "core/scene/model.h"
#include "core/scene_file/scene_description.h"

namespace matchlight {

struct TerrainSource;
struct TerrainTile;

/// A scene file with its models read, for authoring. Change the description's units, up axis, camera or materials,
/// and compose again: nothing is imported twice. Copies are cheap.
struct SceneSource {
    SceneDescription description;
    Model model;                                  ///< In its file's own units and axes. Empty if the model is a grid.
    std::vector<Model> propModels;                ///< One for each of the description's props.
    std::shared_ptr<const TerrainSource> terrain; ///< May be null.

    /// The model with its cameras and lights in metres and +Y up, on its terrain, and with the props' materials and
    /// files added.
    [[nodiscard]] Model placedModel() const;
    [[nodiscard]] Scene compose() const;
    /// Every cell of the terrain, which must be there, where compose() lays it.
    [[nodiscard]] TerrainTile ground() const;
    /// Throws an Error, which begins with `what`, if the point lies where a far model was before it was moved.
    void checkNearModel(vec3 point, std::string_view what) const;
};

/// Takes a scene file or a bare model.
[[nodiscard]] SceneSource loadSceneSource(const std::filesystem::path& path, const Progress& progress = {});

/// For a file dialog: "*.scene.json", and every kind of model and grid.
[[nodiscard]] std::vector<std::string> sceneFilePatterns();

/// Keeps cameras and lights in their places on a model whose units or up axis have changed.
void carryCamerasAndLights(Model& model, const SceneDescription& from, const SceneDescription& to);

/// Looks at the whole of the bounds, from the front and a little above.
[[nodiscard]] Camera fittedCamera(const Bounds& bounds);

} // namespace matchlight
