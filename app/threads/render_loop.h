#pragma once

#include "app/threads/request_slot.h"
#include "app/threads/worker.h"
#include "core/rig/document.h"
#include "render/frame/relighter.h"

#include <QImage>
#include <QTimer>

namespace matchlight {

struct FrameRequest {
    std::shared_ptr<const Stage> stage;
    std::shared_ptr<const Transfer> transfer;
    ImageSize size;      ///< The CPU back end may render fewer pixels.
    float aspect = 1.0f; ///< Which the size has only to the nearest pixel.
    Rig rig;
    Revision revision{};
    std::optional<Rig> reference;
    Shown shown = Shown::AllLight;
    float exposure = 0.0f;
    bool readBack = false; ///< The frame's pixels are needed even if it can stay on the GPU.

    bool operator==(const FrameRequest&) const = default;
};

struct Frame {
    Revision revision{};
    ImageSize size;
    QImage image;                    ///< Null if the frame stayed on the GPU.
    std::optional<unsigned> texture; ///< Valid until the next frame has been delivered.
    QImage reference;                ///< From the same relighter, at the same size.
    bool settled = true;             ///< Or else more frames of this revision follow.
    Backend backend{};
    std::string device;
};

/// The render thread. It works on one frame at a time, and then on the newest request.
class RenderLoop {
public:
    struct Listener {
        std::function<void(const Frame&)> onFrame;
        Worker::OnFailure onFailure;
        Worker::OnFailure onWarning;
    };

    RenderLoop(Backend backend, std::size_t maxCpuPixels, Listener listener);
    ~RenderLoop();
    RenderLoop(const RenderLoop&) = delete;
    RenderLoop& operator=(const RenderLoop&) = delete;

    /// Ignored if it equals the request before.
    void request(FrameRequest request);
    /// Whether the last frame delivered answers the newest request.
    [[nodiscard]] bool upToDate() const { return slot_.idle(); }

private:
    class Renderer;

    void startNext();

    Listener listener_;
    std::shared_ptr<Renderer> renderer_; ///< Touched only by the worker.
    RequestSlot<FrameRequest> slot_;
    Revision refining_{};
    QTimer refineTimer_;
    Worker worker_;
};

} // namespace matchlight
