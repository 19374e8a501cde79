#include "core/terrain/grid.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {
namespace {

// The WGS 84 ellipsoid.
constexpr double equatorRadius = 6378137.0;
constexpr double squaredEccentricity = 6.69437999e-3;

/// Eastwards and northwards.
dvec2 metresPerRadian(double latitude) {
    const double flattening = 1.0 - squaredEccentricity * std::sin(latitude) * std::sin(latitude);
    return equatorRadius / std::sqrt(flattening) * dvec2(std::cos(latitude), (1.0 - squaredEccentricity) / flattening);
}

} // namespace

std::optional<std::uint16_t> GeoKeys::find(std::uint16_t key) const {
    for (std::size_t i = 4; i + 3 < directory.size(); i += 4) {
        if (directory[i] == key) {
            return directory[i + 3];
        }
    }
    return std::nullopt;
}

dvec2 Grid::cellInMetres() const {
    switch (place.unit) {
    case MapUnit::Foot:
        return place.cell * metresPerFoot;
    case MapUnit::Degree:
        return radians(place.cell) * metresPerRadian(glm::radians(centre().y));
    case MapUnit::WebMercator:
        return place.cell / std::cosh(centre().y / equatorRadius);
    case MapUnit::Metre:
        break;
    }
    return place.cell;
}

vec2 rangeOf(const Raster<float>& values) {
    vec2 range(std::numeric_limits<float>::infinity(), -std::numeric_limits<float>::infinity());
    for (const float value : values.pixels) {
        range = {value < range.x ? value : range.x, value > range.y ? value : range.y};
    }
    return range;
}

} // namespace matchlight
