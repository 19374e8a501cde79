#include "core/terrain/sun_position.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight {

using glm::degrees;
using glm::radians;

vec3 directionOf(SkyPoint point) {
    const double azimuth = radians(double(point.azimuth));
    const double elevation = radians(double(point.elevation));
    return {std::cos(elevation) * std::sin(azimuth), std::sin(elevation), -std::cos(elevation) * std::cos(azimuth)};
}

SkyPoint skyPointAlong(vec3 direction) {
    return {std::fmod(degrees(std::atan2(direction.x, -direction.z)) + 360.0f, 360.0f),
            degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)))};
}

// The Astronomical Almanac's short series.
SkyPoint sunSeenFrom(EarthPoint place, std::int64_t time) {
    const double days = double(time) / 86400.0 - 10957.5; // From noon on the first of January 2000.
    const double anomaly = radians(357.528 + 0.9856003 * days);
    const double alongEcliptic =
        radians(280.460 + 0.9856474 * days + 1.915 * std::sin(anomaly) + 0.020 * std::sin(2.0 * anomaly));
    const double obliquity = radians(23.439 - 4e-7 * days);
    const double rightAscension = std::atan2(std::cos(obliquity) * std::sin(alongEcliptic), std::cos(alongEcliptic));
    const double declination = std::asin(std::sin(obliquity) * std::sin(alongEcliptic));

    const double hourAngle = radians(280.46061837 + 360.98564736629 * days + place.longitude) - rightAscension;
    const double latitude = radians(place.latitude);
    const double toPole = std::sin(declination);
    const double toMeridian = std::cos(declination) * std::cos(hourAngle);
    return skyPointAlong({-std::cos(declination) * std::sin(hourAngle),
                          std::sin(latitude) * toPole + std::cos(latitude) * toMeridian,
                          std::sin(latitude) * toMeridian - std::cos(latitude) * toPole});
}

} // namespace matchlight
