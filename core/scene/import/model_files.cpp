#include "core/scene/import/model_files.h"

#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/scene/import/far_origin.h"
#include "core/scene/import/precheck.h"
#include "core/scene/import/wavefront.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace matchlight {

ModelFiles::ModelFiles(const std::filesystem::path& model) {
    const std::filesystem::path path = std::filesystem::absolute(model);
    contentsOf(std::filesystem::weakly_canonical(path.parent_path()) / path.filename());
    std::string& bytes = contents_.at(this->model());
    precheckModel(bytes, model);
    origin_ = moveVerticesToOrigin(bytes, model);
}

std::optional<std::filesystem::path> ModelFiles::find(std::string_view written) const {
    // Assimp puts the model's folder before every name, even an absolute one.
    if (const std::size_t joint = written.rfind("//"); joint != std::string_view::npos) {
        if (auto path = find(written.substr(joint + 1))) {
            return path;
        }
    }
    for (const std::string& name : {std::string(written), "textures/" + std::string(fileNameIn(written))}) {
        for (const std::filesystem::path& folder : folders_) {
            if (auto path = findReferencedFile(folder, name)) {
                return path;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> ModelFiles::read(std::string_view written) {
    if (const auto path = find(written); path && !contentsOf(*path).empty()) {
        return contentsOf(*path);
    }
    noteMissing(written);
    return std::nullopt;
}

void ModelFiles::noteMissing(std::string_view written) {
    if (std::ranges::find(missing_, written) == missing_.end()) {
        missing_.emplace_back(written);
    }
}

std::string ModelFiles::readForAssimp(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 6> textFormats{".dae", ".gltf", ".mtl", ".obj", ".ply", ".stl"};
    const std::string extension = extensionOf(path);
    std::string bytes = readFile(path, limits::modelFileBytes);
    if (bytes.empty() || !indexOfName(extension, textFormats)) {
        return bytes;
    }
    bytes = decodeText(std::move(bytes));
    if (extension == ".obj") {
        return tidyObj(std::move(bytes), path.string());
    }
    if (extension == ".mtl") {
        TidyMtl mtl = tidyMtl(std::move(bytes));
        mtlMaterials_.insert(mtl.materials.begin(), mtl.materials.end());
        for (const std::string& fault : mtl.faults) {
            faults_.push_back(fmt::format("{}: {}", path.string(), fault));
        }
        return std::move(mtl.text);
    }
    return bytes;
}

std::string_view ModelFiles::contentsOf(const std::filesystem::path& path) {
    if (const auto known = contents_.find(path); known != contents_.end()) {
        return known->second;
    }
    std::string bytes = readForAssimp(path);
    found_.push_back(path);
    if (std::ranges::find(folders_, path.parent_path()) == folders_.end()) {
        folders_.push_back(path.parent_path());
    }
    return contents_[path] = std::move(bytes);
}

} // namespace matchlight
