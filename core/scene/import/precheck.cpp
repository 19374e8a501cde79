#include "core/scene/import/precheck.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/scene/import/mesh_builder.h"
#include "core/scene/import/ply.h"

namespace matchlight {
namespace {

std::size_t countObjFaces(std::string_view text) {
    std::size_t faces = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        faces += text.substr(end).starts_with("\nf ") ? 1 : 0;
    }
    return faces;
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
    }
}

} // namespace matchlight
