#include "core/scene/model.h"

#include "core/base/error.h"
#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/scene/import/fixtures.h"
#include "core/scene/import/geometry.h"
#include "core/scene/import/materials.h"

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

/// Assimp makes up a grey material for a name that no MTL file defines.
void noteUndefinedMaterials(const ModelFiles& files, Model& model) {
    const std::vector<std::string_view> defined(files.mtlMaterials().begin(), files.mtlMaterials().end());
    for (const Material& material : model.materials) {
        if (!defined.empty() && !files.mtlMaterials().contains(material.name) &&
            material.name != AI_DEFAULT_MATERIAL_NAME && material.name != "(null)" &&
            material.name != "None") { // Blender's words for no material.
            model.faults.push_back(fmt::format("{}: no material file defines \"{}\"; {}", files.model().string(),
                                               material.name, suggestionFor(material.name, defined)));
        }
    }
}

Model convertScene(const aiScene& scene, ModelFiles& files, const Progress& progress) {
    ImportedGeometry geometry = importGeometry(scene, files.model(), progress);
    Model model{std::make_shared<const Mesh>(std::move(geometry.mesh))};
    progress.report(readingModel, 0.8f);
    model.materials = importMaterials(scene, geometry.materials, files, progress);
    importFixtures(scene, files, geometry.worldFromRoot, model);
    model.files = files.found();
    model.faults = files.faults();
    for (const std::string& name : files.missing()) {
        model.faults.push_back(
            fmt::format("{}: needs \"{}\", which is missing or unreadable", files.model().string(), name));
    }
    if (files.missing().empty()) {
        noteUndefinedMaterials(files, model);
    }
    model.origin = files.origin() - glm::dvec3(geometry.worldFromRoot[3]);
    if (const glm::dvec3& origin = model.origin; origin != glm::dvec3(0.0)) {
        progress.warn(fmt::format(
            "{}: lies far from its origin, so cameras, lights and props are placed from its point ({}, {}, {})",
            files.model().string(), origin.x, origin.y, origin.z));
    }
    return model;
}

} // namespace

Model loadModel(const std::filesystem::path& path, const Progress& progress) {
    progress.report(readingModel, 0.0f);
    ModelFiles files(path);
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
    for (const std::string& fault : model.faults) {
        progress.warn(fault);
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
