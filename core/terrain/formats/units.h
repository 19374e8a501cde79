#pragma once

#include "core/terrain/grid.h"

#include <optional>
#include <string_view>

namespace matchlight {

/// What a file says of its units. Each is empty if it does not say.
struct GridUnits {
    std::optional<MapUnit> map;
    std::optional<double> metresPerHeight;

    /// With whatever only `other` says.
    [[nodiscard]] GridUnits completedBy(const GridUnits& other) const {
        return {map ? map : other.map, metresPerHeight ? metresPerHeight : other.metresPerHeight};
    }
};

/// For such names as "m", "Meters" and "US survey foot".
[[nodiscard]] std::optional<double> metresPerUnitNamed(std::string_view name);

// Each throws an Error, which begins with `source`, for a map in a length other than metres or feet.

/// From well-known text, or from ArcInfo's older list of keywords.
[[nodiscard]] GridUnits unitsOfProjection(std::string_view projection, std::string_view source);
[[nodiscard]] GridUnits unitsOfGeoKeys(const GeoKeys& keys, std::string_view source);

} // namespace matchlight
