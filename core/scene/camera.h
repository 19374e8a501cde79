#pragma once

#include "core/base/vectors.h"
#include "core/image/image.h"

#include <optional>

namespace matchlight {

struct Camera {
    vec3 position{0.0f, 0.0f, 1.0f};
    vec3 target{0.0f};
    vec3 up{0.0f, 1.0f, 0.0f};
    float fov = 40.0f; ///< Full vertical angle in degrees.

    bool operator==(const Camera&) const = default;
};

/// A camera with an image size. Pixel positions run from (0, 0), the top left corner, to (width, height).
struct Projection {
    vec3 eye;
    vec3 toCorner;  ///< From the eye to position (0, 0) on the plane one metre ahead.
    vec3 stepRight; ///< One pixel along that plane.
    vec3 stepDown;

    Projection(const Camera& camera, ImageSize size);

    [[nodiscard]] Ray rayThrough(vec2 pixel) const {
        return {eye, normalize(toCorner + pixel.x * stepRight + pixel.y * stepDown)};
    }
    /// Empty for a point behind the eye.
    [[nodiscard]] std::optional<vec2> pixelOf(vec3 point) const;
};

} // namespace matchlight
