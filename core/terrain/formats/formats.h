#pragma once

// The grid formats. `source` names the bytes in errors.

#include "core/terrain/formats/units.h"
#include "core/terrain/grid.h"

#include <optional>
#include <string_view>

namespace matchlight {

/// What a file says, before anything is inferred.
struct DecodedGrid {
    Grid grid;
    bool placed = false; ///< It gives a corner and a cell size.
    GridUnits units;
    double scale = 1.0; ///< A stored value times this, plus the offset, is a height.
    double offset = 0.0;
    std::optional<float> noDataValue;
};

/// Throws an Error for a size past the limits, before any memory is taken for it.
[[nodiscard]] ImageSize checkedGridSize(double columns, double rows, std::string_view source);

/// From the first cell's outer corner, and the steps to the next column and row. Throws an Error unless north is up.
void placeByAxes(Grid& grid, dvec2 corner, dvec2 nextColumn, dvec2 nextRow, std::string_view source);

[[nodiscard]] DecodedGrid decodeAsciiGrid(std::string_view text, std::string_view source);
[[nodiscard]] std::string encodeAsciiGrid(const Grid& grid);

/// The six numbers that place an image which cannot place itself.
void applyWorldFile(Grid& grid, std::string_view text, std::string_view source);
[[nodiscard]] std::string encodeWorldFile(const Grid& grid);

[[nodiscard]] DecodedGrid decodePngGrid(std::string_view bytes, std::string_view source);
[[nodiscard]] std::string encodePngGrid(const Grid& grid);

[[nodiscard]] DecodedGrid decodeGeoTiff(std::string bytes, std::string_view source);
[[nodiscard]] std::string encodeGeoTiff(const Grid& grid);

} // namespace matchlight
