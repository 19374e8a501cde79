#include "core/terrain/terrain_source.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/image/image_file.h"
#include "core/terrain/grid_file.h"
#include "core/terrain/sun_position.h"
#include "core/terrain/terrain_mesh.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {
namespace {

/// From the south, and clear of the ground.
Camera overviewOf(const Bounds& subject, const TerrainTile& ground) {
    Camera camera{.target = subject.centre()};
    camera.target.z = glm::mix(subject.lower.z, subject.upper.z, 0.6f); // The near side looks larger.
    const float range = 0.37f * subject.diagonal() / std::tan(glm::radians(0.5f * camera.fov));
    camera.position = camera.target + range * directionOf({180.0f, 45.0f});
    const float clear = ground.heightAt({camera.position.x, camera.position.z}) + 0.1f * range;
    camera.position.y = std::fmax(camera.position.y, clear);
    return camera;
}

/// In a gap, such as a lake or a building's footprint, that of the nearest node with data.
float heightAtSceneOrigin(const TerrainTile& ground) {
    float height = ground.heightAt(vec2(0.0f));
    if (!std::isnan(height)) {
        return height;
    }
    float nearest = std::numeric_limits<float>::infinity();
    for (int y = 0; y < ground.heights.size.height; ++y) {
        for (int x = 0; x < ground.heights.size.width; ++x) {
            if (const float away = length(ground.pointOf({x, y}));
                away < nearest && !std::isnan(ground.heights.at(x, y))) {
                nearest = away;
                height = ground.heights.at(x, y);
            }
        }
    }
    return height;
}

std::vector<Light> daylight() {
    return {
        {.id = LightId(1),
         .name = "Sun",
         .type = LightType::Sun,
         .color = {1.0f, 0.9f, 0.76f},
         .intensity = 6.0f,
         .direction = -directionOf({250.0f, 20.0f}),
         .angle = realSunAngle},
        {.id = LightId(2), .name = "Sky", .type = LightType::Sky, .color = {0.45f, 0.65f, 1.0f}, .intensity = 0.4f}};
}

} // namespace

TerrainSource::TerrainSource(const std::filesystem::path& gridFile, const TerrainDescription& description,
                             const Progress& progress)
    : grid(loadHeightGrid(gridFile, progress)), gridFiles(filesOfGrid(gridFile)) {
    if (grid.cellSizeGuessed && !description.cellSize) {
        progress.warn(
            fmt::format("{}: does not say how large its cells are, so they are 1 m unless a cell size is given",
                        gridFile.string()));
    }
    if (grid.heightUnitGuessed && description.heightScale == 1.0f) {
        progress.warn(fmt::format("{}: names no unit for its heights, so they are taken as feet, like its map; if they "
                                  "are metres, give a height scale of 3.28084",
                                  gridFile.string()));
    }
    if (const std::filesystem::path& file = description.texture; !file.empty()) {
        texture =
            std::make_shared<const DisplayImage>(decodeTexture(readFile(file, limits::imageFileBytes), file.string()));
    }
}

std::optional<dvec2> TerrainSource::mapPointOf(glm::dvec3 surveyed) const {
    const bool inFeet = grid.place.unit == MapUnit::Foot;
    const dvec2 point = dvec2(surveyed.x, -surveyed.z) / (inFeet ? metresPerFoot : 1.0);
    return (inFeet || grid.place.unit == MapUnit::Metre) && grid.covers(point) ? std::optional(point) : std::nullopt;
}

TerrainTile TerrainSource::ground(const TerrainDescription& description, std::optional<glm::dvec3> formerOrigin) const {
    const auto surveyed = formerOrigin && !description.origin ? mapPointOf(*formerOrigin) : std::nullopt;
    const dvec2 origin = description.origin.value_or(surveyed.value_or(grid.centre()));
    if (!grid.covers(origin)) {
        const dvec2 end = grid.place.corner + grid.extent();
        throw Error("{}: reaches from ({}, {}) to ({}, {}), and the terrain's origin ({}, {}) is not on it",
                    gridFiles[0].string(), grid.place.corner.x, grid.place.corner.y, end.x, end.y, origin.x, origin.y);
    }
    const dvec2 spacing = description.cellSize ? dvec2(*description.cellSize) : grid.cellInMetres();
    const dvec2 originNode = abs(origin - grid.northWest()) / grid.place.cell - 0.5;
    TerrainTile tile{grid.values, -originNode * spacing, spacing};

    const float datum = surveyed ? float(formerOrigin->y / description.heightScale) : heightAtSceneOrigin(tile);
    for (float& height : tile.heights.pixels) {
        height = (height - datum) * description.heightScale;
    }
    return tile;
}

std::shared_ptr<const Terrain> TerrainSource::layUnder(Model& model, const TerrainDescription& description,
                                                       const std::optional<Camera>& camera,
                                                       std::optional<glm::dvec3> formerOrigin) const {
    const TerrainTile whole = ground(description, formerOrigin);
    if (model.cameras.empty()) {
        model.cameras.push_back({"Overview", overviewOf(model.mesh ? model.mesh->bounds : whole.bounds(), whole)});
    }
    if (model.lights.empty()) {
        model.lights = daylight();
    }
    model.files.insert(model.files.end(), gridFiles.begin(), gridFiles.end());
    if (texture) {
        model.files.push_back(description.texture);
    }

    auto mesh = model.mesh ? std::make_shared<Mesh>(*model.mesh) : std::make_shared<Mesh>();
    auto terrain = std::make_shared<Terrain>();
    terrain->place = grid.onEarth();
    terrain->firstTriangle = std::uint32_t(mesh->triangles.size());
    const std::vector<TileWindow> windows = windowsAround(camera.value_or(model.cameras[0].camera), whole);
    for (const TileWindow& window : windows) {
        terrain->tiles.push_back(tileIn(window, whole));
    }
    appendGround(*mesh, whole, windows, std::uint32_t(model.materials.size()));
    model.materials.push_back(
        {.name = "terrain/Ground", .finish = {texture ? vec3(1.0f) : vec3(0.34f, 0.31f, 0.22f)}, .albedoMap = texture});
    if (mesh->triangles.size() == terrain->firstTriangle) {
        throw Error("{}: holds no surface: no three neighbouring cells have data", gridFiles[0].string());
    }
    if (description.clouds) {
        const CloudLayer& clouds = terrain->clouds.emplace(*description.clouds, whole.bounds());
        appendClouds(*mesh, clouds, std::uint32_t(model.materials.size()));
        model.materials.push_back(clouds.material());
    }
    terrain->triangleCount = std::uint32_t(mesh->triangles.size()) - terrain->firstTriangle;
    model.mesh = std::move(mesh);
    return terrain;
}

} // namespace matchlight
