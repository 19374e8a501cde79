#include "core/terrain/formats/formats.h"
#include "core/terrain/formats/grid_words.h"

namespace matchlight {

void applyWorldFile(Grid& grid, std::string_view text, std::string_view source) {
    GridWords words(text, source);
    const dvec2 nextColumn{words.takeNumber(), words.takeNumber()}; // Braces fix the order of the calls.
    const dvec2 nextRow{words.takeNumber(), words.takeNumber()};
    const dvec2 firstCentre{words.takeNumber(), words.takeNumber()};
    placeByAxes(grid, firstCentre - 0.5 * (nextColumn + nextRow), nextColumn, nextRow, source);
}

std::string encodeWorldFile(const Grid& grid) {
    const dvec2 cell = grid.place.cell;
    const dvec2 firstCentre = grid.northWest() + 0.5 * dvec2(cell.x, -cell.y);
    return fmt::format("{}\n0\n0\n{}\n{:.15g}\n{:.15g}\n", cell.x, -cell.y, firstCentre.x, firstCentre.y);
}

} // namespace matchlight
