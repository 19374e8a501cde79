#pragma once

#include "app/tools/site.h"
#include "app/tools/surface.h"
#include "core/scene/camera.h"

namespace matchlight {

/// A camera's right, up and forward, at unit length.
struct CameraAxes {
    vec3 right;
    vec3 up;
    vec3 forward;

    explicit CameraAxes(const Camera& camera);
};

/// A site as one view shows it. Pixels are the view's own, in which the image starts at `corner`.
class Viewpoint {
public:
    enum class Walls : std::uint8_t { Kept, CutAway };

    Viewpoint(std::shared_ptr<const SceneSite> site, const Camera& camera, vec2 corner, ImageSize size,
              Walls walls = Walls::Kept);

    [[nodiscard]] const SceneSite& site() const { return *site_; }
    [[nodiscard]] const Stage& stage() const { return *site_->stage; }
    [[nodiscard]] const CameraAxes& axes() const { return axes_; }
    [[nodiscard]] vec3 eye() const { return projection_.eye; }

    [[nodiscard]] Ray rayThrough(vec2 pixel) const { return projection_.rayThrough(pixel - corner_); }
    /// Empty for a point behind the eye.
    [[nodiscard]] std::optional<vec2> pixelOf(vec3 point) const;
    [[nodiscard]] float depthOf(vec3 point) const { return dot(point - eye(), axes_.forward); }
    [[nodiscard]] float metresPerPixelAt(vec3 point) const;

    [[nodiscard]] float shortSide() const { return glm::min(extent_.x, extent_.y); }

    /// Whether a pixel is at least `margin` inside the image.
    [[nodiscard]] bool shows(vec2 pixel, float margin = 0.0f) const;
    /// The place near the image's edge that points towards something outside it.
    [[nodiscard]] vec2 edgeTowards(vec3 point, float margin) const;

    /// What is seen at a pixel.
    [[nodiscard]] std::optional<PickedSurface> pick(vec2 pixel) const;
    /// Whether something on show stands in front of the point.
    [[nodiscard]] bool hides(vec3 point) const;

private:
    std::shared_ptr<const SceneSite> site_;
    CameraAxes axes_;
    Projection projection_;
    vec2 corner_;
    vec2 extent_;
    std::vector<Wall> cuts_;
};

} // namespace matchlight
