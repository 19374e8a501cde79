#pragma once

#include "core/base/progress.h"
#include "core/terrain/grid.h"

#include <array>
#include <filesystem>
#include <string_view>

namespace matchlight {

inline constexpr std::array<std::string_view, 4> gridExtensions{".asc", ".png", ".tif", ".tiff"};

[[nodiscard]] bool isGridFile(const std::filesystem::path& path);

/// Heights in metres, from an ESRI ASCII grid, a 16-bit PNG or a GeoTIFF. At least one cell has data.
[[nodiscard]] Grid loadHeightGrid(const std::filesystem::path& path, const Progress& progress = {});

/// The grid's own file, and those beside it that place it on the map.
[[nodiscard]] std::vector<std::filesystem::path> filesOfGrid(const std::filesystem::path& path);

/// With the files beside it that its format needs. A PNG holds values from 0 to 1.
void saveGrid(const std::filesystem::path& path, const Grid& grid);

} // namespace matchlight
