#include "core/scene/import/precheck.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/scene/import/gltf.h"
#include "core/scene/import/mesh_builder.h"
#include "core/scene/import/ply.h"

#include <algorithm>

namespace matchlight {
namespace {

std::size_t countObjFaces(std::string_view text) {
    std::size_t faces = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        faces += text.substr(end).starts_with("\nf ") ? 1 : 0;
    }
    return faces;
}

std::size_t colladaNodeDepth(std::string_view text) {
    std::size_t depth = 0;
    std::size_t deepest = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(at, text.find('>', at) - at);
        if (tag.starts_with("<node") && !tag.ends_with('/')) {
            deepest = std::max(deepest, ++depth);
        } else if (tag.starts_with("</node") && depth > 0) {
            --depth;
        }
        at += tag.size();
    }
    return deepest;
}

void checkModelDepth(std::size_t depth, const std::filesystem::path& path) {
    if (depth > limits::modelDepth) {
        throw Error("{}: is nested more than {} deep, which is the limit", path.string(), limits::modelDepth);
    }
}

} // namespace

void precheckModel(std::string_view bytes, const std::filesystem::path& path) {
    constexpr std::size_t bytesPerStlFace = 50;
    const std::string extension = extensionOf(path);
    if (bytes.empty()) {
        throw Error("{}: is empty", path.string());
    }
    if (extension == ".obj") {
        checkTriangleCount(countObjFaces(bytes), path.string());
    } else if (extension == ".stl" && !bytes.starts_with("solid")) {
        checkTriangleCount(bytes.size() / bytesPerStlFace, path.string());
    } else if (extension == ".ply") {
        walkPly(bytes, path.string(), [](const StoredCoordinate&) { return true; });
    } else if (extension == ".dae") {
        checkModelDepth(colladaNodeDepth(bytes), path);
    } else if (extension == ".gltf" || extension == ".glb") {
        checkModelDepth(gltfNodeDepth(bytes, path), path);
    }
}

} // namespace matchlight
