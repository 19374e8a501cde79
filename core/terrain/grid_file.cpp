#include "core/terrain/grid_file.h"

#include "core/base/error.h"
#include "core/base/file_search.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/terrain/formats/formats.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> fileBesideGrid(const fs::path& grid, std::string_view extension) {
    return findReferencedFile(fs::absolute(grid).parent_path(), grid.stem().string().append(extension));
}

std::optional<fs::path> worldFileOf(const fs::path& grid) {
    if (extensionOf(grid) == ".asc") {
        return std::nullopt;
    }
    const auto own = fileBesideGrid(grid, extensionOf(grid) == ".png" ? ".pgw" : ".tfw");
    return own ? own : fileBesideGrid(grid, ".wld");
}

std::string readNoteOnGrid(const fs::path& path) {
    return decodeText(readFile(path, limits::jsonBytes));
}

DecodedGrid decodeGridFile(const fs::path& path) {
    if (!isGridFile(path)) {
        throw Error("{}: a grid's name must end in {}", path.string(), listAlternatives(gridExtensions));
    }
    std::string bytes = readFile(path, limits::modelFileBytes);
    if (extensionOf(path) == ".asc") {
        return decodeAsciiGrid(decodeText(std::move(bytes)), path.string());
    }
    return extensionOf(path) == ".png" ? decodePngGrid(bytes, path.string())
                                       : decodeGeoTiff(std::move(bytes), path.string());
}

/// From well-known text, or from ArcInfo's older list of keywords.
MapUnit unitOfProjection(std::string_view projection) {
    const std::string text = lowerCase(projection.substr(0, projection.find("VERT")));
    const auto mentions = [&](auto... words) { return ((text.find(words) != std::string::npos) || ...); };
    if (mentions("auxiliary_sphere", "pseudo-mercator")) {
        return MapUnit::WebMercator;
    }
    if (mentions("geog") && !mentions("projc")) {
        return MapUnit::Degree;
    }
    return mentions("foot", "feet") ? MapUnit::Foot : MapUnit::Metre;
}

/// No survey has cells under a centimetre, or is twenty times as high as it is wide.
bool seemsInDegrees(const Grid& grid, float relief) {
    const dvec2 reach = abs(grid.centre()) + 0.5 * grid.extent() - grid.place.cell;
    const double cell = grid.place.cell.y;
    return reach.x <= 360.0 && reach.y <= 90.0 && (cell < 0.01 || (cell <= 0.25 && relief > 20.0 * grid.extent().y));
}

void markMissingHeights(DecodedGrid& decoded) {
    // Files often leave out the customary marks, or round the largest float differently in their header.
    const vec2 marks = decoded.noDataValue ? vec2(*decoded.noDataValue) : vec2(-9999.0f, -32768.0f);
    for (float& height : decoded.grid.values.pixels) {
        height = height != marks.x && height != marks.y && std::abs(height) < 1e30f ? height : noData;
    }
}

void checkGrid(const Grid& grid, vec2 range, const fs::path& path) {
    if (range.x > range.y) {
        throw Error("{}: has no data in any cell", path.string());
    }
    if (const float farthest = -range.x > range.y ? range.x : range.y; std::abs(farthest) > limits::height) {
        throw Error("{}: has a height of {}, and the limit is {} m from sea level; if that marks missing data, name "
                    "it as the no-data value",
                    path.string(), farthest, limits::height);
    }
    const dvec2 cell = grid.cellInMetres();
    if (!all(greaterThanEqual(cell, dvec2(limits::smallestCell)) && lessThanEqual(cell, dvec2(limits::largestCell)))) {
        throw Error("{}: has cells of {:g} by {:g} m, and each side must be from {} to {} m", path.string(), cell.x,
                    cell.y, limits::smallestCell, limits::largestCell);
    }
    if (const dvec2 corner = grid.place.corner; !(length(corner) < 1e10)) {
        throw Error("{}: has its corner at ({}, {}), which is on no map", path.string(), corner.x, corner.y);
    }
}

} // namespace

bool isGridFile(const fs::path& path) {
    return indexOfName(path.extension().string(), gridExtensions).has_value();
}

Grid loadHeightGrid(const fs::path& path, const Progress& progress) {
    progress.report("Reading the grid", 0.0f);
    DecodedGrid decoded = decodeGridFile(path);
    Grid& grid = decoded.grid;
    markMissingHeights(decoded);
    const vec2 range = rangeOf(grid.values);

    if (const auto worldFile = worldFileOf(path); worldFile && !decoded.placed) {
        applyWorldFile(grid, readNoteOnGrid(*worldFile), worldFile->string());
    }
    if (const auto projection = fileBesideGrid(path, ".prj")) {
        grid.place.projection = readNoteOnGrid(*projection);
    }
    if (!decoded.namesUnit && !grid.place.projection.empty()) {
        grid.place.unit = unitOfProjection(grid.place.projection);
    } else if (!decoded.namesUnit && seemsInDegrees(grid, range.y - range.x)) {
        grid.place.unit = MapUnit::Degree;
    }
    checkGrid(grid, range, path);

    const float scale = decoded.metresPerHeightUnit.value_or(grid.place.unit == MapUnit::Foot ? metresPerFoot : 1.0f);
    for (float& height : grid.values.pixels) {
        height *= scale;
    }
    progress.report("Reading the grid", 1.0f);
    return std::move(grid);
}

std::vector<fs::path> filesOfGrid(const fs::path& path) {
    std::vector files{path};
    for (const auto& beside : {worldFileOf(path), fileBesideGrid(path, ".prj")}) {
        if (beside) {
            files.push_back(*beside);
        }
    }
    return files;
}

void saveGrid(const fs::path& path, const Grid& grid) {
    if (extensionOf(path) == ".png") {
        replaceFile(path, encodePngGrid(grid));
        replaceFile(fs::path(path).replace_extension(".pgw"), encodeWorldFile(grid));
    } else {
        replaceFile(path, extensionOf(path) == ".asc" ? encodeAsciiGrid(grid) : encodeGeoTiff(grid));
    }
    if (!grid.place.projection.empty()) {
        replaceFile(fs::path(path).replace_extension(".prj"), grid.place.projection);
    }
}

} // namespace matchlight
