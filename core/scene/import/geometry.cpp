#include "core/scene/import/geometry.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/image/color.h"
#include "core/scene/import/assimp_types.h"
#include "core/scene/import/far_origin.h"
#include "core/scene/import/mesh_builder.h"

#include <assimp/scene.h>

#include <algorithm>

namespace matchlight {
namespace {

struct MeshInstance {
    const aiMesh* mesh;
    glm::dmat4 rootFromMesh;
    std::vector<glm::dvec3> steps; ///< What each node above it adds to its position.

    [[nodiscard]] std::span<const aiVector3D> vertices() const { return {mesh->mVertices, mesh->mNumVertices}; }
};

void collectInstances(const aiScene& scene, const aiNode& node, MeshInstance here, std::vector<MeshInstance>& all) {
    const glm::dvec3 before = here.rootFromMesh[3];
    here.rootFromMesh *= toGlm(node.mTransformation);
    if (const glm::dvec3 step = glm::dvec3(here.rootFromMesh[3]) - before; step != glm::dvec3(0.0)) {
        here.steps.push_back(step);
    }
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        here.mesh = scene.mMeshes[index];
        all.push_back(here);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectInstances(scene, *child, here, all);
    }
}

/// Assimp keeps floats. They may move the whole model any distance, but not its parts or its vertices one by one.
bool keptItsDetail(std::span<const MeshInstance> instances, const Whereabouts& whereabouts) {
    const auto longStepsOf = [&](const MeshInstance& instance) {
        std::vector<glm::dvec3> steps = instance.steps;
        std::erase_if(steps, [&](glm::dvec3 step) { return !whereabouts.dwarfedBy(length(step)); });
        return steps;
    };
    return std::ranges::all_of(instances, [&](const MeshInstance& instance) {
        const glm::dvec3 vertex = glm::dmat3(instance.rootFromMesh) * glm::dvec3(toGlm(instance.vertices()[0]));
        return !whereabouts.dwarfedBy(length(vertex)) && longStepsOf(instance) == longStepsOf(instances[0]);
    });
}

glm::dvec3 originFor(std::span<const MeshInstance> instances, const std::filesystem::path& path) {
    Whereabouts whereabouts;
    for (const MeshInstance& instance : instances) {
        for (const aiVector3D& vertex : instance.vertices()) {
            whereabouts.grow(instance.rootFromMesh * glm::dvec4(toGlm(vertex), 1.0));
            if (!whereabouts.far()) {
                return glm::dvec3(0.0);
            }
        }
    }
    if (!keptItsDetail(instances, whereabouts)) {
        throw Error("{}: lies {:.0f} units from the origin, too far to keep its detail in this format; move it to the "
                    "origin and export it again, or export it as OBJ",
                    path.string(), length(whereabouts.lower));
    }
    return whereabouts.newOrigin();
}

/// Reads one mesh's vertices by the customs of its file's format.
class CornerReader {
public:
    CornerReader(const aiScene& scene, const aiMesh& mesh, std::string_view extension)
        : mesh_(mesh), gltf_(extension == ".gltf" || extension == ".glb"),
          normals_(extension == ".stl" ? nullptr : mesh.mNormals) { // STL's are per face, and often wrong.
        const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
        unsigned uvSet = 0;
        material.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), uvSet);
        uvs_ = mesh.mTextureCoords[mesh.HasTextureCoords(uvSet) ? uvSet : 0];
        // Scanners save the same colours twice, as a texture and at the vertices. Only glTF says to multiply them.
        if (mesh.HasVertexColors(0) && (gltf_ || material.GetTextureCount(aiTextureType_DIFFUSE) == 0)) {
            colors_ = std::span(mesh.mColors[0], mesh.mNumVertices);
        }
        const auto isByte = [](const aiColor4D& color) { return std::max({color.r, color.g, color.b}) >= 2.0f; };
        white_ = !gltf_ && std::ranges::any_of(colors_, isByte) ? 255.0f : 1.0f;
    }

    [[nodiscard]] bool tinted() const { return !colors_.empty(); }

    [[nodiscard]] Corner operator()(unsigned i) const {
        return {toGlm(mesh_.mVertices[i]), normals_ != nullptr ? toGlm(normals_[i]) : vec3(0.0f),
                uvs_ != nullptr ? vec2(toGlm(uvs_[i])) : vec2(0.0f),
                tinted() ? vec3(linear(colors_[i].r), linear(colors_[i].g), linear(colors_[i].b)) : vec3(1.0f)};
    }

private:
    [[nodiscard]] float linear(float stored) const {
        const float share = stored > 0.0f ? std::min(stored / white_, 1.0f) : 0.0f;
        return gltf_ ? share : decodeSrgb(share);
    }

    const aiMesh& mesh_;
    bool gltf_;
    const aiVector3D* normals_;
    const aiVector3D* uvs_ = nullptr;
    std::span<const aiColor4D> colors_;
    float white_ = 1.0f;
};

} // namespace

ImportedGeometry importGeometry(const aiScene& scene, const std::filesystem::path& path, const Progress& progress) {
    std::vector<MeshInstance> instances;
    collectInstances(scene, *scene.mRootNode, {nullptr, glm::dmat4(1.0)}, instances);
    std::size_t faces = 0;
    for (const MeshInstance& instance : instances) {
        faces += instance.mesh->mNumFaces;
    }
    MeshBuilder builder(path.string());
    builder.expect(faces);

    ImportedGeometry geometry;
    geometry.worldFromRoot[3] = {-originFor(instances, path), 1.0};
    std::map<unsigned, std::uint32_t> placeOfMaterial;
    const std::string extension = extensionOf(path);
    for (const MeshInstance& instance : instances) {
        progress.throwIfCancelled();
        const aiMesh& mesh = *instance.mesh;
        const CornerReader corner(scene, mesh, extension);
        const auto [place, isNew] = placeOfMaterial.emplace(mesh.mMaterialIndex, geometry.materials.size());
        if (isNew) {
            geometry.materials.push_back({mesh.mMaterialIndex});
        }
        geometry.materials[place->second].tinted |= corner.tinted();
        builder.setTransform(geometry.worldFromRoot * instance.rootFromMesh);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3) {
                builder.add({corner(face.mIndices[0]), corner(face.mIndices[1]), corner(face.mIndices[2])},
                            place->second);
            }
        }
    }
    geometry.mesh = builder.finish();
    return geometry;
}

} // namespace matchlight
