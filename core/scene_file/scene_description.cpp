#include "core/scene_file/scene_description.h"

#include "core/base/error.h"
#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/json.h"
#include "core/json/json_reader.h"
#include "core/json/typed_copy.h"
#include "core/rig/pose_json.h"
#include "core/terrain/grid_file.h"
#include "core/terrain/terrain_json.h"

#include <algorithm>
#include <array>

namespace matchlight {
namespace {

constexpr int sceneFileVersion = 1;
constexpr std::array<std::string_view, 5> lengthUnitNames{"m", "cm", "mm", "in", "ft"};
constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

vec3 readScenePoint(const JsonReader& json) {
    return json.within<vec3>(-limits::coordinate, limits::coordinate);
}

std::filesystem::path readModelPath(const JsonReader& json, const std::filesystem::path& folder) {
    const auto written = json.as<std::string>();
    const auto found = findReferencedFile(folder, written);
    if (!found) {
        json.fail(fmt::format("there is no file {}", (folder / written).string()));
    }
    return *found;
}

Camera readCamera(const JsonReader& json) {
    json.allowOnly({"position", "target", "up", "fov"});
    Camera camera{readScenePoint(json["position"]), readScenePoint(json["target"])};
    json.read("up", camera.up, -limits::coordinate, limits::coordinate);
    json.read("fov", camera.fov, 0.01, 179.0);
    if (distance(camera.target, camera.position) == 0.0f) {
        json["target"].fail("is the same as the position, so the camera has no direction");
    }
    if (length(camera.up) == 0.0f) {
        json["up"].fail("has zero length");
    }
    return camera;
}

MaterialOverride readMaterialOverride(const JsonReader& json) {
    json.allowOnly({"color", "specular", "roughness"});
    const auto readShare = [&]<typename T>(std::string_view name, std::optional<T>& value) {
        if (const auto field = json.find(name)) {
            value = field->within<T>(0.0, 1.0);
        }
    };
    MaterialOverride change;
    readShare("color", change.color);
    readShare("specular", change.specular);
    readShare("roughness", change.roughness);
    return change;
}

PropDescription readProp(const JsonReader& json, const std::filesystem::path& folder) {
    json.allowOnly({"name", "model", "position", "turn"});
    return {json["name"].as<std::string>(), readModelPath(json["model"], folder), readPose(json)};
}

SceneDescription readSceneDescription(const JsonReader& json, const std::filesystem::path& folder) {
    json.version(sceneFileVersion);
    json.allowOnly({"version", "model", "units", "up_axis", "camera", "materials", "props", "terrain"});
    SceneDescription description{readModelPath(json["model"], folder)};
    if (const auto units = json.find("units")) {
        description.units = units->choice<LengthUnit>(lengthUnitNames);
    }
    if (const auto upAxis = json.find("up_axis")) {
        description.upAxis = upAxis->choice<UpAxis>(upAxisNames);
    }
    if (isGridFile(description.model) && (description.units != LengthUnit::Metre || description.upAxis != UpAxis::Y)) {
        json["model"].fail("is a grid, which takes terrain.cell_size and terrain.height_scale, not units or up_axis");
    }
    if (const auto terrain = json.find("terrain")) {
        description.terrain = readTerrain(*terrain, isGridFile(description.model),
                                          [&](const JsonReader& path) { return readModelPath(path, folder); });
    }
    if (const auto camera = json.find("camera")) {
        description.camera = readCamera(*camera);
    }
    if (const auto materials = json.find("materials")) {
        for (const auto& [name, change] : materials->fields()) {
            description.materials[name] = readMaterialOverride(change);
        }
    }
    for (const JsonReader& prop : json.itemsOf("props", limits::props)) {
        description.addProp(readProp(prop, folder));
    }
    return description;
}

Json materialOverridesToJson(const std::map<std::string, MaterialOverride>& materials) {
    Json::Object json;
    for (const auto& [name, change] : materials) {
        Json::Object fields;
        const auto add = [&](const char* field, const auto& value) {
            if (value) {
                fields.emplace_back(field, *value);
            }
        };
        add("color", change.color);
        add("specular", change.specular);
        add("roughness", change.roughness);
        json.emplace_back(name, std::move(fields));
    }
    return json;
}

Json sceneDescriptionToJson(const SceneDescription& description, const std::filesystem::path& folder) {
    // A link keeps its own name, since its ending and the files beside it may differ from its target's.
    const auto relativePath = [&](const std::filesystem::path& file) {
        return (std::filesystem::proximate(absolute(file).parent_path(), folder) / file.filename())
            .lexically_normal()
            .generic_string();
    };
    Json::Object json{{"version", sceneFileVersion},
                      {"model", relativePath(description.model)},
                      {"units", lengthUnitNames[std::size_t(description.units)]},
                      {"up_axis", upAxisNames[std::size_t(description.upAxis)]}};
    if (description.terrain != TerrainDescription()) {
        json.emplace_back("terrain", terrainToJson(description.terrain, relativePath));
    }
    if (const auto& camera = description.camera) {
        json.emplace_back("camera", Json::Object{{"position", camera->position},
                                                 {"target", camera->target},
                                                 {"up", camera->up},
                                                 {"fov", camera->fov}});
    }
    if (!description.materials.empty()) {
        json.emplace_back("materials", materialOverridesToJson(description.materials));
    }
    if (!description.props.empty()) {
        json.emplace_back("props", Json::arrayOf(description.props, [&](const PropDescription& prop) {
                              return Json::Object{{"name", prop.name},
                                                  {"model", relativePath(prop.model)},
                                                  {"position", prop.pose.position},
                                                  {"turn", prop.pose.turn}};
                          }));
    }
    return json;
}

} // namespace

void SceneDescription::addProp(PropDescription prop) {
    const std::string wanted = prop.name;
    for (int number = 2; std::ranges::count(props, prop.name, &PropDescription::name) > 0; ++number) {
        prop.name = fmt::format("{} {}", wanted, number);
    }
    props.push_back(std::move(prop));
}

bool isSceneFile(const std::filesystem::path& path) {
    return extensionOf(path) == ".json";
}

SceneDescription loadSceneDescription(const std::filesystem::path& path) {
    if (!isSceneFile(path)) {
        return {std::filesystem::absolute(path)};
    }
    return readSceneDescription(JsonReader::load(path), std::filesystem::absolute(path).parent_path());
}

void saveSceneDescription(const std::filesystem::path& path, const SceneDescription& description) {
    keepIfCommented(path);
    replaceFile(path, formatJson(sceneDescriptionToJson(description, std::filesystem::absolute(path).parent_path())));
}

} // namespace matchlight
