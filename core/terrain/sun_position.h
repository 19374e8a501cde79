#pragma once

#include "core/base/vectors.h"

#include <cstdint>

namespace matchlight {

inline constexpr float realSunAngle = 0.53f; ///< Its disc's diameter in degrees.

/// A point of the sky, in degrees.
struct SkyPoint {
    float azimuth = 0.0f; ///< Clockwise from north.
    float elevation = 0.0f;
};

/// The unit vector towards it.
[[nodiscard]] vec3 directionOf(SkyPoint point);
[[nodiscard]] SkyPoint skyPointAlong(vec3 direction);

/// In degrees north and east.
struct EarthPoint {
    double latitude = 0.0;
    double longitude = 0.0;
};

/// The sun's centre, without refraction. The time is in seconds since 1970 began in UTC.
[[nodiscard]] SkyPoint sunSeenFrom(EarthPoint place, std::int64_t time);

} // namespace matchlight
