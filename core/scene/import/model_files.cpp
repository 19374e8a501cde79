#include "core/scene/import/model_files.h"

#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace matchlight {

ModelFiles::ModelFiles(const std::filesystem::path& model) {
    const std::filesystem::path path = std::filesystem::absolute(model);
    contentsOf(std::filesystem::weakly_canonical(path.parent_path()) / path.filename());
}

std::optional<std::filesystem::path> ModelFiles::find(std::string_view written) const {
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
    if (const auto path = find(written)) {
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

std::string_view ModelFiles::contentsOf(const std::filesystem::path& path) {
    if (const auto known = contents_.find(path); known != contents_.end()) {
        return known->second;
    }
    std::string bytes = readFile(path, limits::modelFileBytes);
    const std::string extension = extensionOf(path);
    if (extension == ".obj" || extension == ".mtl" || extension == ".gltf" || extension == ".ply") {
        bytes = decodeText(std::move(bytes));
    }
    found_.push_back(path);
    if (std::ranges::find(folders_, path.parent_path()) == folders_.end()) {
        folders_.push_back(path.parent_path());
    }
    return contents_[path] = std::move(bytes);
}

} // namespace matchlight
