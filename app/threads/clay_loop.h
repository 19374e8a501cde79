#pragma once

#include "app/threads/request_slot.h"
#include "app/threads/worker.h"
#include "app/threads/workspace_pictures.h"

#include <QImage>

namespace matchlight {

/// Each request gives a rough image at once, and a fine one unless another request comes first.
class ClayLoop {
public:
    ClayLoop(std::function<void(const QImage&)> onImage, Worker::OnFailure onFailure);

    /// Ignored if it equals the request before.
    void request(PictureRequest request);

private:
    void startNext();

    std::function<void(const QImage&)> onImage_;
    RequestSlot<PictureRequest> slot_; ///< A rough image is never abandoned, or a steady drag would show nothing.
    Worker worker_;
};

} // namespace matchlight
