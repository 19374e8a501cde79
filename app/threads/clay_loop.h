#pragma once

#include "app/threads/request_slot.h"
#include "app/threads/worker.h"
#include "app/tools/viewpoint.h"

#include <QImage>

namespace matchlight {

/// Draws the scene's shapes and colours from any camera, by ray casting and without its lights.
/// Each request gives a rough image at once, and a fine one unless another request comes first.
class ClayLoop {
public:
    struct Request {
        std::shared_ptr<const SceneSite> site;
        Camera camera;
        ImageSize size;
        Viewpoint::Walls walls{};

        bool operator==(const Request&) const = default;
    };

    ClayLoop(std::function<void(const QImage&)> onImage, Worker::OnFailure onFailure);

    /// Ignored if it equals the request before.
    void request(Request request);

private:
    void startNext();

    std::function<void(const QImage&)> onImage_;
    RequestSlot<Request> slot_; ///< A rough image is never abandoned, or a steady drag would show nothing.
    Worker worker_;
};

} // namespace matchlight
