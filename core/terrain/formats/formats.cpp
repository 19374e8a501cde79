#include "core/terrain/formats/formats.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <cmath>

namespace matchlight {

ImageSize checkedGridSize(double columns, double rows, std::string_view source) {
    const auto fits = [](double side) { return side >= 1.0 && side <= limits::gridSide && side == std::floor(side); };
    if (!fits(columns) || !fits(rows)) {
        throw Error("{}: has {} by {} cells, and each side must be a whole number from 1 to {}", source, columns, rows,
                    limits::gridSide);
    }
    return {int(columns), int(rows)};
}

void placeByAxes(Grid& grid, dvec2 corner, dvec2 nextColumn, dvec2 nextRow, std::string_view source) {
    if (nextColumn.y != 0.0 || nextRow.x != 0.0 || nextColumn.x < 0.0 || nextRow.y > 0.0) {
        throw Error("{}: is turned or mirrored on its map; warp it so that north is up", source);
    }
    grid.place.cell = {nextColumn.x, -nextRow.y};
    grid.place.corner = corner - dvec2(0.0, grid.extent().y);
}

} // namespace matchlight
