#include "core/scene_file/scene_source.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/scene/import/mesh_builder.h"
#include "core/terrain/grid_file.h"
#include "core/terrain/terrain_source.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace matchlight {
namespace {

constexpr std::array metresPerUnit{1.0, 0.01, 0.001, 0.0254, metresPerFoot};

glm::dmat4 worldFromModelOf(const SceneDescription& description) {
    const glm::dmat3 yUpFromZUp(1, 0, 0, 0, 0, -1, 0, 1, 0);
    const glm::dmat3 turn = description.upAxis == UpAxis::Z ? yUpFromZUp : glm::dmat3(1.0);
    return {turn * metresPerUnit[std::size_t(description.units)]};
}

/// Where a far model was before it was moved, in metres with +Y up.
std::optional<glm::dvec3> formerOriginOf(const SceneSource& source) {
    if (source.model.origin == glm::dvec3(0.0)) {
        return std::nullopt;
    }
    return glm::dmat3(worldFromModelOf(source.description)) * source.model.origin;
}

/// One that is moved from off the grid, or is too large to have been moved, would be misplaced without a word.
bool losesPlaceOnMap(const SceneSource& source) {
    if (const auto former = formerOriginOf(source)) {
        return !source.description.terrain.origin && !source.terrain->mapPointOf(*former);
    }
    const glm::dvec3 centre =
        glm::dmat3(worldFromModelOf(source.description)) * glm::dvec3(source.model.mesh->bounds.centre());
    return source.terrain->mapPointOf(centre) && length(centre) > length(source.terrain->grid.extent());
}

void placeCamerasAndLights(Model& model, const glm::mat3& worldFromModel) {
    const float scale = length(worldFromModel[0]);
    for (auto& [name, camera] : model.cameras) {
        camera.position = worldFromModel * camera.position;
        camera.target = worldFromModel * camera.target;
        camera.up = normalize(worldFromModel * camera.up);
    }
    for (Light& light : model.lights) {
        light.position = worldFromModel * light.position;
        light.target = worldFromModel * light.target;
        light.direction = normalize(worldFromModel * light.direction);
        light.size *= scale;
        if (light.type == LightType::Omni || light.type == LightType::Spot) {
            light.intensity *= scale * scale; // Surfaces stay as bright as they were.
        }
    }
}

template <typename Item>
void appendAll(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

void overrideMaterial(Material& material, const MaterialOverride& change) {
    material.finish.albedo = change.color.value_or(material.finish.albedo);
    if (change.specular) {
        material.finish.specular = vec3(*change.specular);
    }
    if (change.roughness) {
        material.finish.alpha = *change.roughness * *change.roughness;
    }
}

/// An override that matches no material would be ignored without a word.
void checkOverriddenNames(const SceneSource& source, const std::filesystem::path& path) {
    const std::vector<Material> materials = source.placedModel().materials;
    std::vector<std::string_view> names(materials.size());
    std::ranges::transform(materials, names.begin(), &Material::name);
    if (source.terrain && !source.description.terrain.clouds) {
        names.emplace_back(CloudLayer::materialName); // Its override outlives clouds that are switched off.
    }
    for (const auto& [name, change] : source.description.materials) {
        if (std::ranges::find(names, name) == names.end()) {
            throw Error("{}: materials.{}: the model has no such material; {}", path.string(), name,
                        suggestionFor(name, names));
        }
    }
}

/// Props that name the same file share what was read from it.
std::vector<Model> loadPropModels(const SceneSource& source, const std::filesystem::path& path,
                                  const Progress& progress) {
    std::map<std::filesystem::path, Model> loaded;
    std::vector<Model> models;
    std::size_t triangles = source.model.mesh ? source.model.mesh->triangles.size() : 0;
    for (const PropDescription& prop : source.description.props) {
        source.checkNearModel(prop.pose.position, fmt::format("{}: the prop \"{}\"", path.string(), prop.name));
        Model& model = loaded[prop.model];
        if (!model.mesh) {
            model = loadModel(prop.model, progress);
        }
        triangles += model.mesh->triangles.size();
        checkTriangleCount(triangles, fmt::format("{}: up to the prop \"{}\"", path.string(), prop.name));
        models.push_back(model);
    }
    return models;
}

struct PlacedModel : Model {
    std::shared_ptr<const Terrain> terrain;
    std::ptrdiff_t bakedMaterials = 0; ///< Those of the props come after.
};

PlacedModel placeModel(const SceneSource& source) {
    const auto& [description, model, propModels, terrain] = source;
    PlacedModel placed{model};
    if (const glm::dmat4 worldFromModel = worldFromModelOf(description); worldFromModel != glm::dmat4(1.0)) {
        placeCamerasAndLights(placed, glm::mat3(worldFromModel));
        MeshBuilder builder(description.model.string());
        builder.add(*model.mesh, worldFromModel);
        placed.mesh = std::make_shared<const Mesh>(builder.finish());
    }
    if (terrain) {
        placed.terrain = terrain->layUnder(placed, description.terrain, description.camera, formerOriginOf(source));
    }
    placed.bakedMaterials = std::ssize(placed.materials);
    for (std::size_t i = 0; i < propModels.size(); ++i) {
        for (Material material : propModels[i].materials) {
            material.name = description.props.at(i).name + "/" + material.name;
            placed.materials.push_back(std::move(material));
        }
        appendAll(placed.files, propModels[i].files);
        appendAll(placed.faults, propModels[i].faults);
    }
    return placed;
}

} // namespace

Model SceneSource::placedModel() const {
    PlacedModel placed = placeModel(*this);
    return std::move(static_cast<Model&>(placed));
}

Scene SceneSource::compose() const {
    PlacedModel placed = placeModel(*this);
    for (Material& material : placed.materials) {
        if (const auto change = description.materials.find(material.name); change != description.materials.end()) {
            overrideMaterial(material, change->second);
        }
    }
    auto untaken = placed.materials.begin();
    const auto takeMaterials = [&](std::ptrdiff_t count) {
        const auto first = std::exchange(untaken, untaken + count);
        return std::vector(first, untaken);
    };
    const Camera ownCamera = placed.cameras.empty() ? fittedCamera(placed.mesh->bounds) : placed.cameras[0].camera;
    Scene scene{placed.mesh, takeMaterials(placed.bakedMaterials), description.camera.value_or(ownCamera)};
    scene.terrain = placed.terrain;
    for (std::size_t i = 0; i < propModels.size(); ++i) {
        const PropDescription& prop = description.props.at(i);
        scene.props.push_back(
            {prop.name, propModels[i].mesh, takeMaterials(std::ssize(propModels[i].materials)), prop.pose});
    }
    return scene;
}

TerrainTile SceneSource::ground() const {
    return terrain->ground(description.terrain, formerOriginOf(*this));
}

void SceneSource::checkNearModel(vec3 point, std::string_view what) const {
    const auto former = formerOriginOf(*this);
    if (former && distance(glm::dvec3(point), *former) < 0.5 * length(*former)) {
        throw Error(
            "{}: lies too far from the origin to be placed exactly. The model has been moved there, so subtract "
            "({}, {}, {}) from every position and target",
            what, former->x, former->y, former->z);
    }
}

SceneSource loadSceneSource(const std::filesystem::path& path, const Progress& progress) {
    SceneSource source{loadSceneDescription(path)};
    const TerrainDescription& terrain = source.description.terrain;
    const bool modelIsGrid = isGridFile(source.description.model);
    if (!modelIsGrid) {
        source.model = loadModel(source.description.model, progress);
    }
    if (modelIsGrid || !terrain.grid.empty()) {
        source.terrain = std::make_shared<const TerrainSource>(modelIsGrid ? source.description.model : terrain.grid,
                                                               terrain, progress);
    }
    if (source.terrain && !modelIsGrid && losesPlaceOnMap(source)) {
        progress.warn(fmt::format("{}: the model is in map coordinates, but cannot keep its place on the grid; check "
                                  "units and up_axis, or export it about its own origin and give terrain.origin",
                                  path.string()));
    }
    source.propModels = loadPropModels(source, path, progress);
    if (const auto& camera = source.description.camera) {
        source.checkNearModel(camera->position, path.string() + ": the camera");
    }
    if (!source.description.materials.empty()) {
        checkOverriddenNames(source, path);
    }
    return source;
}

std::vector<std::string> sceneFilePatterns() {
    std::vector<std::string> patterns{"*.scene.json"};
    appendAll(patterns, modelFilePatterns());
    for (const std::string_view extension : gridExtensions) {
        patterns.push_back(fmt::format("*{}", extension));
    }
    return patterns;
}

void carryCamerasAndLights(Model& model, const SceneDescription& from, const SceneDescription& to) {
    placeCamerasAndLights(model, glm::mat3(worldFromModelOf(to) * inverse(worldFromModelOf(from))));
}

Camera fittedCamera(const Bounds& bounds) {
    Camera camera{.target = bounds.centre()};
    const float range = 0.5f * bounds.diagonal() / std::sin(glm::radians(0.5f * camera.fov));
    camera.position = camera.target + range * normalize(vec3(0.0f, 0.25f, 1.0f));
    return camera;
}

} // namespace matchlight
