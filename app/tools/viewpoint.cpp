#include "app/tools/viewpoint.h"

#include <algorithm>
#include <cmath>

namespace matchlight {

CameraAxes::CameraAxes(const Camera& camera) {
    const Projection projection(camera, {1, 1});
    right = normalize(projection.stepRight);
    up = -normalize(projection.stepDown);
    forward = cross(up, right);
}

Viewpoint::Viewpoint(std::shared_ptr<const SceneSite> site, const Camera& camera, vec2 corner, ImageSize size,
                     Walls walls)
    : site_(std::move(site)), axes_(camera), projection_(camera, size), corner_(corner),
      extent_(size.width, size.height) {
    if (walls == Walls::CutAway) {
        // A wall that is seen edge-on hides nothing, and the floor is cut only for a view from below.
        std::ranges::copy_if(site_->walls, std::back_inserter(cuts_), [this](const Wall& wall) {
            return wall.distanceOutside(eye()) > 0.0f && dot(wall.outwards, axes_.forward) < -0.05f;
        });
    }
}

std::optional<vec2> Viewpoint::pixelOf(vec3 point) const {
    const std::optional<vec2> pixel = projection_.pixelOf(point);
    return pixel ? std::optional(*pixel + corner_) : std::nullopt;
}

float Viewpoint::metresPerPixelAt(vec3 point) const {
    return std::max(std::abs(depthOf(point)), 0.05f * site_->scale) * length(projection_.stepDown);
}

bool Viewpoint::shows(vec2 pixel, float margin) const {
    const vec2 room = 0.5f * extent_ - abs(pixel - corner_ - 0.5f * extent_);
    return room.x >= margin && room.y >= margin;
}

vec2 Viewpoint::edgeTowards(vec3 point, float margin) const {
    const vec3 offset = point - eye();
    // The nudge sends a point straight behind the eye to the bottom edge.
    const vec2 way(dot(offset, axes_.right), 1e-6f - dot(offset, axes_.up));
    const vec2 reach = abs(way) / max(0.5f * extent_ - margin, 1.0f);
    return corner_ + 0.5f * extent_ + way / std::max({reach.x, reach.y, 1e-12f});
}

std::optional<PickedSurface> Viewpoint::pick(vec2 pixel) const {
    const Ray ray = rayThrough(pixel);
    float start = 0.0f;
    for (const Wall& cut : cuts_) {
        const float approach = -dot(cut.outwards, ray.direction);
        if (approach <= 0.0f) {
            return std::nullopt;
        }
        start = std::max(start, cut.distanceOutside(ray.origin) / approach);
    }
    return pickSurface(site(), ray, start);
}

bool Viewpoint::hides(vec3 point) const {
    const std::optional<vec2> pixel = pixelOf(point);
    const std::optional<PickedSurface> surface = pixel ? pick(*pixel) : std::nullopt;
    return surface && surface->distance < distance(eye(), point) - 0.002f * site_->scale;
}

} // namespace matchlight
