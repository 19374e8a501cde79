#include "core/json/json_reader.h"
#include "core/scene/import/fixtures.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstring>

namespace matchlight {
namespace {

const vec3 gltfForward(0.0f, 0.0f, -1.0f);

/// A GLB file's first chunk is its JSON.
std::string_view gltfJsonIn(std::string_view bytes) {
    constexpr std::size_t chunkLengthAt = 12;
    constexpr std::size_t chunkAt = 20;
    if (!bytes.starts_with("glTF") || bytes.size() < chunkAt) {
        return bytes;
    }
    std::uint32_t length = 0;
    std::memcpy(&length, bytes.data() + chunkLengthAt, sizeof length);
    return bytes.substr(chunkAt, length);
}

glm::dmat4 parentFromGltfNode(const JsonReader& node) {
    if (const auto matrix = node.find("matrix")) {
        const std::vector<JsonReader> numbers = matrix->itemsCounting(16);
        glm::dmat4 parentFromNode;
        for (int i = 0; i < 16; ++i) {
            parentFromNode[i / 4][i % 4] = numbers[i].as<double>();
        }
        return parentFromNode;
    }
    vec3 translation(0.0f);
    vec3 scaling(1.0f);
    glm::dquat rotation(1.0, 0.0, 0.0, 0.0);
    node.read("translation", translation);
    node.read("scale", scaling);
    if (const auto field = node.find("rotation")) {
        const std::vector<JsonReader> xyzw = field->itemsCounting(4);
        rotation = glm::dquat(xyzw[3].as<double>(), xyzw[0].as<double>(), xyzw[1].as<double>(), xyzw[2].as<double>());
    }
    return scale(translate(glm::dmat4(1.0), glm::dvec3(translation)) * mat4_cast(rotation), glm::dvec3(scaling));
}

std::optional<JsonReader> punctualLightsOf(const JsonReader& owner) {
    const auto extensions = owner.find("extensions");
    return extensions ? extensions->find("KHR_lights_punctual") : std::nullopt;
}

const JsonReader& gltfEntry(const std::vector<JsonReader>& entries, const JsonReader& index) {
    return entries[index.within<int>(0, double(entries.size()) - 1)];
}

/// Candela and lux are taken as they are, as glTF viewers do.
Light readGltfLight(const JsonReader& json) {
    Light light{.type = json["type"].as<std::string>() == "directional" ? LightType::Sun : LightType::Omni,
                .target = gltfForward};
    json.read("name", light.name);
    json.read("color", light.color);
    json.read("intensity", light.intensity);
    if (json["type"].as<std::string>() == "spot") {
        float inner = 0.0f;
        float outer = glm::radians(45.0f);
        json["spot"].read("innerConeAngle", inner);
        json["spot"].read("outerConeAngle", outer);
        light.type = LightType::Spot;
        light.innerAngle = glm::degrees(inner);
        light.outerAngle = glm::degrees(outer);
    }
    return light;
}

struct GltfFixtureWalk {
    Model& model;
    std::vector<JsonReader> nodes;
    std::vector<JsonReader> cameras;
    std::vector<JsonReader> lights;

    /// Assimp has read the same tree, so it holds no cycle.
    void visit(const JsonReader& index, const glm::dmat4& worldFromParent) {
        const JsonReader& node = gltfEntry(nodes, index);
        const glm::dmat4 worldFromNode = worldFromParent * parentFromGltfNode(node);
        if (const auto camera = node.find("camera")) {
            if (const auto lens = gltfEntry(cameras, *camera).find("perspective")) {
                NamedCamera named{{}, {.position = vec3(0.0f), .target = gltfForward}};
                named.camera.fov = glm::degrees((*lens)["yfov"].as<float>());
                node.read("name", named.name);
                addFixture(model, std::move(named), worldFromNode);
            }
        }
        if (const auto extension = punctualLightsOf(node)) {
            Light light = readGltfLight(gltfEntry(lights, (*extension)["light"]));
            node.read("name", light.name);
            addFixture(model, std::move(light), worldFromNode);
        }
        for (const JsonReader& child : node.itemsOf("children")) {
            visit(child, worldFromNode);
        }
    }
};

} // namespace

void importGltfFixtures(const ModelFiles& files, Model& model) {
    const auto gltf = JsonReader::parse(gltfJsonIn(files.modelBytes()), files.model().string());
    const auto scenes = gltf.find("scenes");
    if (!scenes || scenes->isObject()) { // glTF 1 lists things by name, and has no lights.
        return;
    }
    const auto extension = punctualLightsOf(gltf);
    GltfFixtureWalk walk{model, gltf.itemsOf("nodes"), gltf.itemsOf("cameras"),
                         extension ? extension->itemsOf("lights") : std::vector<JsonReader>()};
    int shown = 0;
    gltf.read("scene", shown);
    for (const JsonReader& root : scenes->items().at(shown).itemsOf("nodes")) {
        walk.visit(root, glm::dmat4(1.0));
    }
}

} // namespace matchlight
