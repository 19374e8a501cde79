#include "core/terrain/terrain_json.h"

#include "core/base/limits.h"

namespace matchlight {
namespace {

CloudDescription readClouds(const JsonReader& json) {
    json.allowOnly({"height", "cover", "size", "opacity", "seed"});
    CloudDescription clouds;
    json.read("height", clouds.height, 1.0, limits::height);
    json.read("cover", clouds.cover, 0.0, 1.0);
    json.read("size", clouds.size, 1.0, limits::height);
    json.read("opacity", clouds.opacity, 0.0, 1.0);
    json.read("seed", clouds.seed);
    return clouds;
}

} // namespace

TerrainDescription readTerrain(const JsonReader& json, bool modelIsGrid,
                               const std::function<std::filesystem::path(const JsonReader&)>& readPath) {
    json.allowOnly({"grid", "texture", "cell_size", "height_scale", "origin", "clouds"});
    TerrainDescription terrain;
    if (!modelIsGrid) {
        terrain.grid = readPath(json["grid"]);
    } else if (json.find("grid")) {
        json["grid"].fail("the model is a grid already, and a scene has only one");
    }
    if (const auto texture = json.find("texture")) {
        terrain.texture = readPath(*texture);
    }
    if (const auto cellSize = json.find("cell_size")) {
        terrain.cellSize = cellSize->within<float>(limits::smallestCell, limits::largestCell);
    }
    json.read("height_scale", terrain.heightScale, limits::smallestHeightScale, limits::largestHeightScale);
    if (const auto origin = json.find("origin")) {
        const std::vector<JsonReader> numbers = origin->itemsCounting(2);
        terrain.origin = {numbers[0].as<double>(), numbers[1].as<double>()};
    }
    if (const auto clouds = json.find("clouds")) {
        terrain.clouds = readClouds(*clouds);
    }
    return terrain;
}

Json terrainToJson(const TerrainDescription& terrain,
                   const std::function<std::string(const std::filesystem::path&)>& writePath) {
    Json::Object json;
    if (!terrain.grid.empty()) {
        json.emplace_back("grid", writePath(terrain.grid));
    }
    if (!terrain.texture.empty()) {
        json.emplace_back("texture", writePath(terrain.texture));
    }
    if (terrain.cellSize) {
        json.emplace_back("cell_size", *terrain.cellSize);
    }
    json.emplace_back("height_scale", terrain.heightScale);
    if (terrain.origin) {
        json.emplace_back("origin", Json::Array{terrain.origin->x, terrain.origin->y});
    }
    if (const auto& clouds = terrain.clouds) {
        json.emplace_back("clouds", Json::Object{{"height", clouds->height},
                                                 {"cover", clouds->cover},
                                                 {"size", clouds->size},
                                                 {"opacity", clouds->opacity},
                                                 {"seed", clouds->seed}});
    }
    return json;
}

} // namespace matchlight
