#include "core/scene/import/model_files.h"

#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace matchlight {
namespace {

/// Assimp passes over an indented OBJ line without a word.
void removeIndents(std::string& text) {
    auto end = text.begin();
    for (const char letter : text) {
        const bool atLineStart = end == text.begin() || end[-1] == '\n';
        if (!atLineStart || (letter != ' ' && letter != '\t')) {
            *end++ = letter;
        }
    }
    text.erase(end, text.end());
}

/// In MTL "Kd 0.5" is a grey, which Assimp reads as a red.
std::string withGreysSpeltOut(const std::string& mtl) {
    static const QRegularExpression grey(R"(^([ \t]*K[dse])([ \t]+[0-9.]+)(?=[ \t\r]*$))",
                                         QRegularExpression::MultilineOption);
    return QString::fromLatin1(mtl).replace(grey, R"(\1\2\2\2)").toLatin1().toStdString();
}

std::string preparedForAssimp(std::string bytes, std::string_view extension) {
    constexpr std::array<std::string_view, 5> textFormats{".dae", ".gltf", ".mtl", ".obj", ".ply"};
    if (indexOfName(extension, textFormats)) {
        bytes = decodeText(std::move(bytes));
    }
    if (extension == ".obj") {
        removeIndents(bytes);
    }
    return extension == ".mtl" ? withGreysSpeltOut(bytes) : std::move(bytes);
}

} // namespace

ModelFiles::ModelFiles(const std::filesystem::path& model) {
    const std::filesystem::path path = std::filesystem::absolute(model);
    contentsOf(std::filesystem::weakly_canonical(path.parent_path()) / path.filename());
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

std::string_view ModelFiles::contentsOf(const std::filesystem::path& path) {
    if (const auto known = contents_.find(path); known != contents_.end()) {
        return known->second;
    }
    std::string bytes = preparedForAssimp(readFile(path, limits::modelFileBytes), extensionOf(path));
    found_.push_back(path);
    if (std::ranges::find(folders_, path.parent_path()) == folders_.end()) {
        folders_.push_back(path.parent_path());
    }
    return contents_[path] = std::move(bytes);
}

} // namespace matchlight
