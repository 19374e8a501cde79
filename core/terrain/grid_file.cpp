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
    const std::string customary = extensionOf(grid) == ".png" ? ".pgw" : ".tfw";
    for (const std::string& extension : {customary, extensionOf(grid) + "w", std::string(".wld")}) {
        if (auto found = fileBesideGrid(grid, extension)) {
            return found;
        }
    }
    return std::nullopt;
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

void readFilesBesideGrid(const fs::path& path, DecodedGrid& decoded) {
    if (const auto worldFile = worldFileOf(path); worldFile && !decoded.placed) {
        applyWorldFile(decoded.grid, readNoteOnGrid(*worldFile), worldFile->string());
        decoded.placed = true;
    }
    if (const auto file = fileBesideGrid(path, ".prj")) {
        decoded.grid.place.projection = readNoteOnGrid(*file);
        decoded.units = decoded.units.completedBy(unitsOfProjection(decoded.grid.place.projection, file->string()));
    }
}

/// No survey has cells under a centimetre, or is twenty times as high as it is wide.
bool seemsInDegrees(const Grid& grid, vec2 range) {
    const float relief = range.y - range.x;
    const dvec2 reach = abs(grid.centre()) + 0.5 * grid.extent() - grid.place.cell;
    const double cell = grid.place.cell.y;
    return reach.x <= 360.0 && reach.y <= 90.0 && (cell < 0.01 || (cell <= 0.25 && relief > 20.0 * grid.extent().y));
}

/// Turns stored values into metres, and those that mark gaps into noData.
void convertHeights(DecodedGrid& decoded) {
    const double unit =
        decoded.units.metresPerHeight.value_or(decoded.units.map == MapUnit::Foot ? metresPerFoot : 1.0);
    // Files often leave out the customary marks, or round the largest float differently in their header.
    const vec2 marks = decoded.noDataValue ? vec2(*decoded.noDataValue) : vec2(-9999.0f, -32768.0f);
    for (float& value : decoded.grid.values.pixels) {
        const bool isHeight = value != marks.x && value != marks.y && std::abs(value) < 1e30f;
        value = isHeight ? float((value * decoded.scale + decoded.offset) * unit) : noData;
    }
}

void checkGrid(const Grid& grid, vec2 range, const fs::path& path) {
    if (range.x > range.y) {
        throw Error("{}: has no data in any cell", path.string());
    }
    if (const float farthest = -range.x > range.y ? range.x : range.y; std::abs(farthest) > limits::height) {
        throw Error("{}: has a height of {} m, and the limit is {} m from sea level; if that marks missing data, name "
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
    readFilesBesideGrid(path, decoded);
    convertHeights(decoded);

    Grid& grid = decoded.grid;
    const vec2 range = rangeOf(grid.values);
    if (decoded.placed) {
        grid.place.unit = decoded.units.map.value_or(seemsInDegrees(grid, range) ? MapUnit::Degree : MapUnit::Metre);
    }
    grid.cellSizeGuessed = !decoded.placed;
    grid.heightUnitGuessed = decoded.units.map == MapUnit::Foot && !decoded.units.metresPerHeight;
    checkGrid(grid, range, path);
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
