#include "core/scene/import/materials.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/scene/import/assimp_types.h"
#include "core/scene/import/gltf.h"
#include "core/scene/import/textures.h"

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

/// Where glTF's metallic-roughness map arrives in every version of Assimp.
constexpr aiTextureType metalRoughSlot = aiTextureType_METALNESS;
constexpr std::array importedTextureSlots{aiTextureType_DIFFUSE, aiTextureType_EMISSIVE, aiTextureType_OPACITY,
                                          metalRoughSlot,        aiTextureType_NORMALS,  aiTextureType_HEIGHT};
constexpr float strongestRelief = 100.0f;

bool isGltfMaterial(const aiMaterial& material) {
    aiString alphaMode;
    return material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == aiReturn_SUCCESS;
}

std::string textureNameIn(const aiMaterial& material, aiTextureType slot) {
    aiString name;
    if (slot != metalRoughSlot || isGltfMaterial(material)) { // Other formats keep a map of another kind there.
        material.GetTexture(slot, 0, &name);
    }
    return name.C_Str();
}

/// One material's properties, each with a value for when the file gives none or nonsense.
struct MaterialProperties {
    const aiMaterial& material;
    const std::map<std::string, Texture>& textures;

    [[nodiscard]] float number(const char* key, unsigned type, unsigned index, float preset, float most = 1.0f) const {
        float value = preset;
        material.Get(key, type, index, value);
        return std::isfinite(value) ? std::clamp(value, 0.0f, most) : preset;
    }

    [[nodiscard]] vec3 color(const char* key, unsigned type, unsigned index, float preset, float most = 1.0f) const {
        aiColor3D value(preset);
        material.Get(key, type, index, value);
        return std::isfinite(value.r + value.g + value.b) ? clamp(toGlm(value), 0.0f, most) : vec3(preset);
    }

    [[nodiscard]] std::string text(const char* key, unsigned type, unsigned index) const {
        aiString value;
        material.Get(key, type, index, value);
        return value.C_Str();
    }

    [[nodiscard]] Texture texture(aiTextureType slot) const {
        const auto found = textures.find(textureNameIn(material, slot));
        return found == textures.end() ? nullptr : found->second;
    }
};

/// For MTL, and for the Phong materials of other formats.
void readPhongMaterial(const MaterialProperties& source, bool fromMtl, Material& material) {
    Finish& finish = material.finish;
    finish.specular = source.color(AI_MATKEY_COLOR_SPECULAR, 0.0f);
    finish.alpha = std::sqrt(2.0f / (source.number(AI_MATKEY_SHININESS, 0.0f, 1e9f) + 2.0f));
    // Assimp fills in 0.6 for a missing Kd, and some exporters write black beside a map. Other formats have either.
    if (material.albedoMap && (!fromMtl || finish.albedo == vec3(0.6f) || finish.albedo == vec3(0.0f))) {
        finish.albedo = vec3(1.0f);
    }
    if (material.emissionMap && finish.emission == vec3(0.0f)) {
        finish.emission = vec3(1.0f);
    }
    if (const Texture mask = source.texture(aiTextureType_OPACITY)) {
        material.cutoutMap = cutoutFrom(mask, hasTransparency(*mask) ? &Rgba8::a : &Rgba8::g, 0.5f);
    }
    for (const aiTextureType slot : {aiTextureType_HEIGHT, aiTextureType_NORMALS}) {
        if (const Texture map = source.texture(slot); map && looksLikeNormalMap(*map)) {
            material.normalMap = map;
            material.relief = source.number(AI_MATKEY_OBJ_BUMPMULT(slot, 0), 1.0f, strongestRelief);
        }
    }
    if (!fromMtl) {
        // Their highlight colour is a strength, on which a half is ordinary paint. Exporters disagree on whether
        // zero means clear or solid.
        finish.specular *= 0.08f;
        material.opacity = material.opacity > 0.0f ? material.opacity : 1.0f;
    }
}

void readGltfMaterial(const MaterialProperties& source, Material& material) {
    const float roughness = source.number(AI_MATKEY_ROUGHNESS_FACTOR, 1.0f);
    material.finish.specular = vec3(0.04f);
    material.finish.alpha = roughness * roughness;
    material.metallic = source.number(AI_MATKEY_METALLIC_FACTOR, 0.0f);
    material.metalRoughMap = source.texture(metalRoughSlot);
    material.normalMap = source.texture(aiTextureType_NORMALS);
    material.relief = source.number(AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1.0f, strongestRelief);
    if (const float gloss = source.number(AI_MATKEY_GLOSSINESS_FACTOR, 0.0f); gloss > 0.0f) {
        material.finish.alpha = (1.0f - gloss) * (1.0f - gloss); // The older specular-glossiness model.
        material.metallic = 0.0f;
    }
    const std::string alphaMode = source.text(AI_MATKEY_GLTF_ALPHAMODE);
    if (alphaMode == "MASK" || alphaMode == "BLEND") {
        material.cutoutMap = cutoutFrom(material.albedoMap, &Rgba8::a, source.number(AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f));
    }
    constexpr float clearGlass = 0.92f;
    material.opacity = (alphaMode == "BLEND" ? material.opacity : 1.0f) *
                       (1.0f - clearGlass * source.number(AI_MATKEY_TRANSMISSION_FACTOR, 0.0f));
}

Material convertMaterial(const MaterialProperties& source, std::string_view extension, bool tinted) {
    Material material{.name = source.text(AI_MATKEY_NAME)};
    material.finish.albedo = source.color(AI_MATKEY_COLOR_DIFFUSE, 0.8f);
    material.finish.emission = source.color(AI_MATKEY_COLOR_EMISSIVE, 0.0f, float(limits::intensity));
    material.opacity = source.number(AI_MATKEY_OPACITY, 1.0f);
    material.albedoMap = source.texture(aiTextureType_DIFFUSE);
    material.emissionMap = source.texture(aiTextureType_EMISSIVE);
    if ((extension == ".stl" || extension == ".ply") && material.finish.albedo == vec3(1.0f) && !material.albedoMap) {
        material.finish = {}; // Assimp's stand-in is pure white, in which light would never stop bouncing.
    } else if (!isGltfMaterial(source.material)) {
        readPhongMaterial(source, extension == ".obj", material);
    } else {
        readGltfMaterial(source, material);
    }
    if (tinted && (extension == ".stl" || extension == ".ply" || material.name == AI_DEFAULT_MATERIAL_NAME)) {
        material.finish = {.albedo = vec3(1.0f)}; // The vertex colours are all that the file says.
    }
    return material;
}

/// Scene files override materials by name.
void makeNamesDistinct(std::vector<Material>& materials) {
    std::map<std::string, int> copies;
    for (Material& material : materials) {
        const std::string wanted = material.name.empty() ? "Material" : material.name;
        material.name = wanted;
        while (!copies.emplace(material.name, 1).second) {
            material.name = fmt::format("{} {}", wanted, ++copies[wanted]);
        }
    }
}

} // namespace

std::vector<Material> importMaterials(const aiScene& scene, std::span<const MaterialUse> uses, ModelFiles& files,
                                      const Progress& progress) {
    std::set<std::string> names;
    for (const MaterialUse& use : uses) {
        for (const aiTextureType slot : importedTextureSlots) {
            names.insert(textureNameIn(*scene.mMaterials[use.index], slot));
        }
    }
    names.erase("");
    const std::map<std::string, Texture> textures = importTextures(scene, names, files, progress);

    std::vector<Material> materials;
    for (const MaterialUse& use : uses) {
        materials.push_back(
            convertMaterial({*scene.mMaterials[use.index], textures}, extensionOf(files.model()), use.tinted));
        const std::string bumps = textureNameIn(*scene.mMaterials[use.index], aiTextureType_HEIGHT);
        if (!materials.back().normalMap && names.erase(bumps) > 0 && textures.contains(bumps)) {
            progress.warn(fmt::format("{}: \"{}\" is a height map, and only normal maps are used",
                                      files.model().string(), bumps));
        }
    }
    applyGltfGlowStrengths(files, materials);
    makeNamesDistinct(materials);
    return materials;
}

} // namespace matchlight
