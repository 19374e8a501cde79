#include "core/scene/import/gltf.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/json/json_reader.h"
#include "core/scene/import/fixtures.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cstring>

namespace matchlight {
namespace {

const vec3 gltfForward(0.0f, 0.0f, -1.0f);

/// Empty for glTF 1, which lists things by name and has no lights, and for other formats.
std::optional<JsonReader> gltfJsonOf(std::string_view bytes, const std::filesystem::path& path) {
    constexpr std::size_t chunkLengthAt = 12;
    constexpr std::size_t chunkAt = 20;
    if (bytes.starts_with("glTF") && bytes.size() >= chunkAt) { // A GLB file's first chunk is its JSON.
        std::uint32_t length = 0;
        std::memcpy(&length, bytes.data() + chunkLengthAt, sizeof length);
        bytes = bytes.substr(chunkAt, length);
    } else if (extensionOf(path) != ".gltf") {
        return std::nullopt;
    }
    const auto gltf = JsonReader::parse(bytes, path.string());
    const auto scenes = gltf.find("scenes");
    return scenes && !scenes->isObject() ? std::optional(gltf) : std::nullopt;
}

glm::dmat4 parentFromGltfNode(const JsonReader& node) {
    if (const auto matrix = node.find("matrix")) {
        const std::vector<JsonReader> numbers = matrix->itemsCounting(16);
        glm::dmat4 parentFromNode;
        for (int i = 0; i < 16; ++i) {
            parentFromNode[i / 4][i % 4] = numbers[i].as<float>(); // Rounded as the meshes' matrices are.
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

std::optional<JsonReader> gltfExtension(const JsonReader& owner, std::string_view name) {
    const auto extensions = owner.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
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
        if (const auto extension = gltfExtension(node, "KHR_lights_punctual")) {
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

std::size_t gltfNodeDepth(std::string_view bytes, const std::filesystem::path& path) {
    std::size_t parents = 0;
    for (std::size_t at = 0; (at = bytes.find("\"children\"", at + 1)) != std::string_view::npos;) {
        ++parents;
    }
    const auto gltf = parents >= limits::modelDepth ? gltfJsonOf(bytes, path) : std::nullopt;
    const std::vector<JsonReader> nodes = gltf ? gltf->itemsOf("nodes") : std::vector<JsonReader>();
    std::vector<std::size_t> parentOf(nodes.size(), nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const JsonReader& child : nodes[i].itemsOf("children")) {
            parentOf[child.within<int>(0, double(nodes.size()) - 1)] = i;
        }
    }
    std::size_t deepest = 0;
    for (std::size_t leaf = 0; leaf < nodes.size(); ++leaf) {
        std::size_t depth = 0;
        for (std::size_t node = leaf; node < nodes.size() && deepest <= limits::modelDepth; node = parentOf[node]) {
            deepest = std::max(deepest, ++depth);
        }
    }
    return deepest;
}

void importGltfFixtures(const ModelFiles& files, const glm::dmat4& worldFromRoot, Model& model) {
    const auto gltf = gltfJsonOf(files.modelBytes(), files.model());
    if (!gltf) {
        return;
    }
    const auto extension = gltfExtension(*gltf, "KHR_lights_punctual");
    GltfFixtureWalk walk{model, gltf->itemsOf("nodes"), gltf->itemsOf("cameras"),
                         extension ? extension->itemsOf("lights") : std::vector<JsonReader>()};
    int shown = 0;
    gltf->read("scene", shown);
    for (const JsonReader& root : gltf->itemsOf("scenes").at(shown).itemsOf("nodes")) {
        walk.visit(root, worldFromRoot);
    }
}

void applyGltfGlowStrengths(const ModelFiles& files, std::span<Material> materials) {
    const bool glows =
        std::ranges::any_of(materials, [](const Material& one) { return one.finish.emission != vec3(0.0f); });
    const auto gltf = glows ? gltfJsonOf(files.modelBytes(), files.model()) : std::nullopt;
    // Assimp keeps the materials in another order, so each is known by its name and colour.
    std::vector<Material*> unmatched;
    for (Material& material : materials) {
        unmatched.push_back(&material);
    }
    for (const JsonReader& json : gltf ? gltf->itemsOf("materials") : std::vector<JsonReader>()) {
        std::string name;
        vec3 color(0.0f);
        float strength = 1.0f;
        json.read("name", name);
        json.read("emissiveFactor", color);
        if (const auto extension = gltfExtension(json, "KHR_materials_emissive_strength")) {
            extension->read("emissiveStrength", strength, 0.0, limits::intensity);
        }
        const auto match = std::ranges::find_if(unmatched, [&](const Material* material) {
            return (name.empty() || material->name == name) && material->finish.emission == color;
        });
        if (match != unmatched.end()) {
            (*match)->finish.emission *= strength;
            unmatched.erase(match);
        }
    }
}

} // namespace matchlight
