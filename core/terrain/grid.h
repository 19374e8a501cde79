#pragma once

#include "core/image/image.h"
#include "core/terrain/sun_position.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace matchlight {

using glm::dvec2;

enum class MapUnit : std::uint8_t {
    Metre,
    Foot,
    Degree,
    WebMercator, ///< Metres at the equator, and less towards the poles.
};

/// A GeoTIFF's coordinate system, kept as it came so that maps can repeat it.
struct GeoKeys {
    std::vector<std::uint16_t> directory;
    std::vector<double> numbers;
    std::string text;

    /// The key's value, or its place in `numbers` or `text` if it is kept there.
    [[nodiscard]] std::optional<std::uint16_t> find(std::uint16_t key) const;

    bool operator==(const GeoKeys&) const = default;
};

/// Where a grid lies on its map, whose x runs east and y north.
struct Georeference {
    dvec2 corner{0.0}; ///< The outer one, to the south-west.
    dvec2 cell{1.0};
    MapUnit unit = MapUnit::Metre;
    bool byCentres = false; ///< Its file places a cell's centre rather than its corner.
    std::string projection; ///< The text of a .prj file.
    GeoKeys keys;

    bool operator==(const Georeference&) const = default;
};

inline constexpr float noData = std::numeric_limits<float>::quiet_NaN();
inline constexpr double metresPerFoot = 0.3048;

/// A value at the centre of each cell, row by row from the north-west.
struct Grid {
    Raster<float> values;
    Georeference place;
    bool cellSizeGuessed = false;   ///< Its files do not place it, so its cells are 1 m.
    bool heightUnitGuessed = false; ///< Its map is in feet, and its files do not say whether its heights are too.

    /// Along the map's axes.
    [[nodiscard]] dvec2 extent() const { return place.cell * dvec2(values.size.width, values.size.height); }
    [[nodiscard]] dvec2 centre() const { return place.corner + 0.5 * extent(); }
    [[nodiscard]] dvec2 northWest() const { return place.corner + dvec2(0.0, extent().y); }
    [[nodiscard]] bool covers(dvec2 point) const { return all(lessThanEqual(abs(point - centre()), 0.5 * extent())); }
    /// A cell's size on the ground, at the grid's centre.
    [[nodiscard]] dvec2 cellInMetres() const;
    /// The centre, if the map is in degrees.
    [[nodiscard]] std::optional<EarthPoint> onEarth() const {
        return place.unit == MapUnit::Degree ? std::optional(EarthPoint{centre().y, centre().x}) : std::nullopt;
    }
};

/// The least and the greatest value. They are the wrong way round if there is no data.
[[nodiscard]] vec2 rangeOf(const Raster<float>& values);

} // namespace matchlight
