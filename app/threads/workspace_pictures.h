#pragma once

#include "app/tools/viewpoint.h"
#include "core/base/progress.h"

namespace matchlight {

struct RadiositySnapshot;

/// What lights a picture, and what is drawn over it.
struct PictureLight {
    std::shared_ptr<const RadiositySnapshot> snapshot; ///< Null for unlit clay.
    float exposure = 0.0f;
    bool wireframe = false;
    bool shotPoints = false;

    bool operator==(const PictureLight&) const = default;
};

/// The scene from any camera, by casting a ray for each pixel.
struct PictureRequest {
    std::shared_ptr<const SceneSite> site;
    Camera camera;
    ImageSize size;
    Viewpoint::Walls walls{};
    PictureLight light;

    bool operator==(const PictureRequest&) const = default;
};

[[nodiscard]] DisplayImage drawPicture(const PictureRequest& request, const Progress& progress);

} // namespace matchlight
