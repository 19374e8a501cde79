#pragma once

#include "app/editor/view_area.h"
#include "app/threads/transfer_ladder.h"

namespace matchlight {

/// Keeps the views' images in step with the editor's state: bakes, asks for frames, and hands them out.
class FrameFeed {
public:
    FrameFeed(EditorState& state, ViewArea& views);

    /// The last frame's, or the one asked for until then.
    [[nodiscard]] Backend backend() const { return backend_; }
    [[nodiscard]] const std::string& device() const { return device_; }

    void suspendBake();
    void resumeBake();

    /// What is being baked, or empty once the work is done.
    std::function<void(const QString& activity, float shareDone)> onBaking = [](const QString&, float) {};

private:
    void onChange(EditorState::Change change);
    void bake();
    void reportBake(Quality quality, float shareDone);
    void takeRung(const TransferLadder::Rung& rung);
    void fail(const std::string& message);
    /// For a failure that leaves the live image sound.
    [[nodiscard]] Worker::OnFailure explainer() const;
    [[nodiscard]] FrameRequest currentRequest() const;
    void requestFrame();
    void takeLive(const Frame& frame);
    void requestStill();
    void takeStill(const Frame& frame);
    void show(const Frame& frame);
    void showReference(const QImage& image);
    void showGatherSamples();
    void showProbes();

    EditorState& state_;
    ViewArea& views_;
    Backend backend_;
    std::string device_;
    TransferLadder::Rung rung_;
    TransferLadder::Rung nextRung_;            ///< Waits for a drag to end, since taking it up costs several frames.
    std::shared_ptr<const Transfer> sampled_;  ///< Whose gather samples the live view has.
    std::shared_ptr<const Transfer> sketched_; ///< Whose probes the views have.
    ImageSize size_;
    ImageSize liveSize_; ///< What the live loop made of that.
    bool suspended_ = false;
    QTimer resizeTimer_;
    QTimer restTimer_;
    TransferLadder ladder_;
    RenderLoop live_;
    RenderLoop still_; ///< Sharpens an author's image once it is at rest, where live frames are scaled up.
    FrameRequest stillRequest_;
    std::optional<Frame> stillFrame_; ///< Answers that request.
    DifferenceLoop difference_;
};

} // namespace matchlight
