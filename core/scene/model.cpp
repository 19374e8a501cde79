#include "core/scene/model.h"

#include "core/base/error.h"
#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/scene/import/assimp_types.h"
#include "core/scene/import/fixtures.h"
#include "core/scene/import/materials.h"
#include "core/scene/import/mesh_builder.h"
#include "core/scene/import/precheck.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <sstream>

namespace matchlight {
namespace {

constexpr std::string_view readingModel = "Reading the model";

/// Lets Assimp read through ModelFiles.
class ModelFileSystem final : public Assimp::IOSystem {
public:
    explicit ModelFileSystem(ModelFiles& files) : files_(files) {}

    bool Exists(const char* name) const override { return files_.find(name).has_value(); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (!Exists(name)) {
            // Assimp goes on to try other spellings of the name, and then one like the model's.
            if (files_.missing().empty() || std::filesystem::path(name).stem() != files_.model().stem()) {
                files_.noteMissing(fileNameIn(name));
            }
            return nullptr;
        }
        const auto bytes = files_.read(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                     : nullptr;
    }

private:
    ModelFiles& files_;
};

struct MeshInstance {
    const aiMesh* mesh;
    glm::dmat4 worldFromMesh;
};

void collectInstances(const aiScene& scene, const aiNode& node, const glm::dmat4& worldFromParent,
                      std::vector<MeshInstance>& instances) {
    const glm::dmat4 worldFromNode = worldFromParent * toGlm(node.mTransformation);
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        instances.push_back({scene.mMeshes[index], worldFromNode});
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectInstances(scene, *child, worldFromNode, instances);
    }
}

void addInstance(MeshBuilder& builder, const MeshInstance& instance, std::uint32_t material, bool useNormals) {
    const aiMesh& mesh = *instance.mesh;
    const auto corner = [&](unsigned i) {
        return Corner{toGlm(mesh.mVertices[i]), useNormals && mesh.HasNormals() ? toGlm(mesh.mNormals[i]) : vec3(0.0f),
                      mesh.HasTextureCoords(0) ? vec2(toGlm(mesh.mTextureCoords[0][i])) : vec2(0.0f)};
    };
    builder.setTransform(instance.worldFromMesh);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) {
            builder.add({corner(face.mIndices[0]), corner(face.mIndices[1]), corner(face.mIndices[2])}, material);
        }
    }
}

/// Far from the origin floats are too coarse to hold a shape, and Assimp has rounded them already.
void checkPrecision(const Bounds& bounds, const std::filesystem::path& path) {
    const float range = length(bounds.centre());
    if (range > limits::sizesFromOrigin * bounds.diagonal()) {
        throw Error("{}: lies {:.0f} units from the origin, too far to keep its detail; move it to the origin and "
                    "export it again",
                    path.string(), range);
    }
}

Model convertScene(const aiScene& scene, ModelFiles& files, const Progress& progress) {
    std::vector<MeshInstance> instances;
    collectInstances(scene, *scene.mRootNode, glm::dmat4(1.0), instances);
    std::size_t faces = 0;
    for (const MeshInstance& instance : instances) {
        faces += instance.mesh->mNumFaces;
    }
    MeshBuilder builder(files.model().string());
    builder.expect(faces);

    const bool useNormals = extensionOf(files.model()) != ".stl"; // STL's are per face, and often wrong.
    std::vector<unsigned> usedMaterials;
    std::map<unsigned, std::uint32_t> placeOfMaterial;
    for (const MeshInstance& instance : instances) {
        progress.throwIfCancelled();
        const auto [place, isNew] = placeOfMaterial.emplace(instance.mesh->mMaterialIndex, usedMaterials.size());
        if (isNew) {
            usedMaterials.push_back(place->first);
        }
        addInstance(builder, instance, place->second, useNormals);
    }
    Model model{std::make_shared<const Mesh>(builder.finish())};
    checkPrecision(model.mesh->bounds, files.model());
    progress.report(readingModel, 0.8f);
    model.materials = importMaterials(scene, usedMaterials, files, progress);
    importFixtures(scene, files, model);
    return model;
}

} // namespace

Model loadModel(const std::filesystem::path& path, const Progress& progress) {
    progress.report(readingModel, 0.0f);
    ModelFiles files(path);
    precheckModel(files.modelBytes(), path);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetIOHandler(new ModelFileSystem(files)); // The importer owns it.
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_TransformUVCoords;
    if (extensionOf(path) == ".fbx") {
        steps |= aiProcess_GlobalScale; // From the file's unit to metres.
    }
    const aiScene* scene = importer.ReadFile(files.model().string(), steps);
    if (scene == nullptr) {
        throw Error("{}: cannot be read as a model: {}", path.string(), importer.GetErrorString());
    }
    progress.report(readingModel, 0.6f);

    Model model = convertScene(*scene, files, progress);
    model.files = files.found();
    model.missingFiles = files.missing();
    for (const std::string& name : model.missingFiles) {
        progress.warn(fmt::format("{}: needs \"{}\", which is missing or unreadable", path.string(), name));
    }
    progress.report(readingModel, 1.0f);
    return model;
}

std::vector<std::string> modelFilePatterns() {
    std::string list;
    Assimp::Importer().GetExtensionList(list);
    std::vector<std::string> patterns;
    std::istringstream stream(list);
    for (std::string pattern; std::getline(stream, pattern, ';');) {
        patterns.push_back(pattern);
    }
    return patterns;
}

} // namespace matchlight
