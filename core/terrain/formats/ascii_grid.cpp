#include "core/base/error.h"
#include "core/base/text.h"
#include "core/terrain/formats/formats.h"
#include "core/terrain/formats/grid_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace matchlight {
namespace {

class AsciiGridHeader {
public:
    AsciiGridHeader(GridWords& words, std::string_view source) : source_(source) {
        while (!words.word().empty() && !numberIn(words.word())) {
            const auto key = indexOfName(words.excerpt(), keys);
            if (!key) {
                words.fail(fmt::format("\"{}\" is not a keyword of an ASCII grid; {}", words.excerpt(),
                                       suggestionFor(words.excerpt(), keys)));
            }
            if (values_[*key]) {
                words.fail(fmt::format("{} is given twice", keys[*key]));
            }
            words.advance();
            values_[*key] = words.takeNumber();
        }
    }

    [[nodiscard]] std::optional<double> find(std::string_view key) const { return values_[*indexOfName(key, keys)]; }

    /// The key's value, or else that of its alternative.
    [[nodiscard]] double need(std::string_view key, std::string_view alternative = {}) const {
        const auto value = find(key) || alternative.empty() ? find(key) : find(alternative);
        if (!value) {
            throw Error("{}: its header has no {}", source_, key);
        }
        return *value;
    }

private:
    static constexpr std::array<std::string_view, 10> keys{
        "ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy", "NODATA_value"};

    std::string_view source_;
    std::array<std::optional<double>, keys.size()> values_;
};

} // namespace

DecodedGrid decodeAsciiGrid(std::string_view text, std::string_view source) {
    GridWords words(text, source);
    const AsciiGridHeader header(words, source);
    const double columns = header.need("ncols");
    const ImageSize size = checkedGridSize(columns, header.need("nrows"), source);

    DecodedGrid decoded{.placed = true, .noDataValue = header.find("NODATA_value")};
    Georeference& place = decoded.grid.place;
    place.cell = {header.need("cellsize", "dx"), header.need("cellsize", "dy")};
    place.corner = {header.need("xllcorner", "xllcenter"), header.need("yllcorner", "yllcenter")};
    place.corner -= 0.5 * place.cell * dvec2(!header.find("xllcorner"), !header.find("yllcorner"));
    place.byCentres = !header.find("xllcorner");

    Raster<float>& values = decoded.grid.values;
    values.size = size;
    values.pixels.reserve(std::min(size.pixelCount(), text.size()));
    while (values.pixels.size() < size.pixelCount()) {
        if (words.word().empty()) {
            throw Error("{}: is cut short: it ends after {} of its {} by {} values", source, values.pixels.size(),
                        size.width, size.height);
        }
        values.pixels.push_back(float(words.takeNumber()));
    }
    if (!words.word().empty()) {
        words.fail(fmt::format("there are more than the {} by {} values of the header", size.width, size.height));
    }
    return decoded;
}

std::string encodeAsciiGrid(const Grid& grid) {
    constexpr float noDataMark = -9999.0f;
    const auto [columns, rows] = grid.values.size;
    const Georeference& place = grid.place;
    const dvec2 anchor = place.corner + (place.byCentres ? 0.5 : 0.0) * place.cell;
    std::string text = fmt::format("ncols {0}\nnrows {1}\nxll{2} {3:.15g}\nyll{2} {4:.15g}\n", columns, rows,
                                   place.byCentres ? "center" : "corner", anchor.x, anchor.y);
    text += std::abs(place.cell.x - place.cell.y) <= 1e-9 * place.cell.x
                ? fmt::format("cellsize {}\n", place.cell.x)
                : fmt::format("dx {}\ndy {}\n", place.cell.x, place.cell.y);
    text += fmt::format("NODATA_value {}\n", noDataMark);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const float value = grid.values.at(x, y);
            std::array<char, 24> digits{};
            text.append(digits.data(),
                        std::to_chars(digits.begin(), digits.end(), std::isnan(value) ? noDataMark : value).ptr);
            text += x + 1 < columns ? ' ' : '\n';
        }
    }
    return text;
}

} // namespace matchlight
