#include "resources/scenes/kit/set.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/image/image_file.h"
#include "core/rig/document.h"
#include "core/rig/rig_file.h"
#include "core/scene_file/scene_description.h"
#include "core/terrain/grid_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace matchlight::modelling {
namespace {

/// An OBJ list of positions, texture coordinates or normals, in which each stands once.
class ObjList {
public:
    std::size_t numberOf(const std::string& line) {
        const auto [entry, isNew] = numbers_.emplace(line, numbers_.size() + 1);
        text_ += isNew ? line : "";
        return entry->second;
    }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::map<std::string, std::size_t> numbers_;
    std::string text_;
};

std::string objNumbers(vec3 vector, float perUnit = 1e4f) {
    const vec3 rounded = round(vector * perUnit) / perUnit + 0.0f;
    return fmt::format("{} {} {}", rounded.x, rounded.y, rounded.z);
}

std::string formatObj(const Mesh& mesh, const std::vector<Paint>& paints, std::string_view name) {
    ObjList positions;
    ObjList uvs;
    ObjList normals;
    // Importers want normals on all of a mesh's faces or on none, so flat ones get theirs too.
    const auto cornerText = [&](std::uint32_t i, vec3 faceNormal) {
        const vec3 normal = mesh.normals[i] == vec3(0.0f) ? faceNormal : mesh.normals[i];
        return fmt::format(" {}/{}/{}", positions.numberOf("v " + objNumbers(mesh.positions[i], 1e5f) + "\n"),
                           uvs.numberOf(fmt::format("vt {:.4f} {:.4f}\n", mesh.uvs[i].x, mesh.uvs[i].y)),
                           normals.numberOf("vn " + objNumbers(normal) + "\n"));
    };
    std::vector<std::string> facesOfPaint(paints.size());
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const uvec3 triangle = mesh.triangles[i];
        const vec3 origin = mesh.positions[triangle.x];
        const vec3 normal = normalize(cross(mesh.positions[triangle.y] - origin, mesh.positions[triangle.z] - origin));
        std::string& faces = facesOfPaint[mesh.materialOfTriangle[i]];
        faces += "f";
        for (int corner = 0; corner < 3; ++corner) {
            faces += cornerText(triangle[corner], normal);
        }
        faces += "\n";
    }
    std::string text = fmt::format("mtllib {}.mtl\n{}{}{}", name, positions.text(), uvs.text(), normals.text());
    for (std::size_t i = 0; i < paints.size(); ++i) {
        text += fmt::format("o {0}\nusemtl {0}\n{1}", paints[i]->name, facesOfPaint[i]);
    }
    return text;
}

void writeMaterials(const std::vector<Paint>& paints, const std::filesystem::path& path) {
    std::string text;
    for (const Paint& paint : paints) {
        const Finish& finish = paint->finish;
        text += fmt::format("newmtl {}\nKd {}\nKs {}\nNs {:.1f}\n", paint->name, objNumbers(finish.albedo),
                            objNumbers(finish.specular), 2.0f / (finish.alpha * finish.alpha) - 2.0f);
        if (paint->albedoMap) {
            saveImage(path.parent_path() / (paint->name + ".png"), *paint->albedoMap);
            text += fmt::format("map_Kd {}.png\n", paint->name);
        }
    }
    replaceFile(path, text);
}

void writeModel(const Shape& shape, const std::filesystem::path& path) {
    MeshBuilder builder(path.string());
    std::vector<Paint> paints;
    for (Facet facet : shape.facets) {
        const std::string& name = facet.paint->name;
        auto known = std::ranges::find(paints, name, [](const Paint& paint) { return paint->name; });
        known = known == paints.end() ? paints.insert(known, facet.paint) : known;
        for (Corner& corner : facet.corners) {
            corner.uv = facet.paint->albedoMap ? corner.uv : vec2(0.0f);
        }
        builder.add(facet.corners, std::uint32_t(known - paints.begin()));
    }
    replaceFile(path, formatObj(builder.finish(), paints, path.stem().string()));
    writeMaterials(paints, std::filesystem::path(path).replace_extension(".mtl"));
}

TerrainDescription writeLand(const Land& land, const std::filesystem::path& folder) {
    TerrainDescription terrain{
        .grid = folder / "ground.tif", .texture = folder / "cover.png", .origin = dvec2(0.0), .clouds = land.clouds};
    const vec2 southWest = land.ground.pointOf({0, land.ground.lastNode().y}) * vec2(1.0f, -1.0f);
    saveGrid(terrain.grid, {land.ground.heights, {southWest - 0.5f * land.ground.spacing, land.ground.spacing}});
    saveImage(terrain.texture, *land.cover);
    return terrain;
}

Light lightOfType(LightType type, std::string name, Glow glow) {
    return {.name = std::move(name), .type = type, .color = glow.color, .intensity = glow.intensity};
}

} // namespace

void writeSet(const Set& set, const BuiltInScene& scene) {
    const std::filesystem::path model = scene.folder() / (std::string(scene.name) + ".obj");
    std::filesystem::remove_all(scene.folder());
    writeModel(set.shape, model);
    SceneDescription description{.model = model,
                                 .camera = set.camera,
                                 .terrain = set.land ? writeLand(*set.land, scene.folder()) : TerrainDescription()};
    for (const auto& [name, shape, pose] : set.props) {
        description.addProp({name, scene.folder() / (lowerCase(name) + ".obj"), pose});
        writeModel(shape, description.props.back().model);
    }
    saveSceneDescription(scene.sceneFile(), description);
    for (std::size_t i = 0; i < builtInRigs.size(); ++i) {
        Document document;
        for (const Light& light : set.rigs[i]) {
            document.addLight(light);
        }
        saveRig(scene.rigFile(builtInRigs[i]), document.rig());
    }
}

Light omni(std::string name, Glow glow, vec3 position) {
    Light light = lightOfType(LightType::Omni, std::move(name), glow);
    light.position = position;
    return light;
}

Light spot(std::string name, Glow glow, vec3 position, vec3 target, float innerAngle, float outerAngle) {
    Light light = lightOfType(LightType::Spot, std::move(name), glow);
    light.position = position;
    light.target = target;
    light.innerAngle = innerAngle;
    light.outerAngle = outerAngle;
    return light;
}

Light area(std::string name, Glow glow, vec3 position, vec3 target, vec2 size) {
    Light light = lightOfType(LightType::Area, std::move(name), glow);
    light.position = position;
    light.target = target;
    light.size = size;
    return light;
}

Light sun(Glow glow, vec3 direction) {
    Light light = lightOfType(LightType::Sun, "Sun", glow);
    light.direction = direction;
    return light;
}

Light sky(Glow glow) {
    return lightOfType(LightType::Sky, "Sky", glow);
}

Light asFill(Light light) {
    light.role = LightRole::Fill;
    return light;
}

} // namespace matchlight::modelling
