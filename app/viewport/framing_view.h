#pragma once

#include "app/threads/clay_loop.h"
#include "app/viewport/frame_view.h"

namespace matchlight {

/// Looks through a camera while it is being moved. It shows shapes only, since light is baked for a camera at rest.
class FramingView : public FrameView {
public:
    FramingView(std::shared_ptr<const SceneSite> site, float aspect);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);

    void lookFromOutside();
    /// Stands at one end of the model's longer side, at eye height, and faces the other.
    void standInside();

    std::function<void()> onMoved;

protected:
    void paintOverlay(QPainter& painter) override;
    void onLaidOut() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Viewpoint viewpoint() const;
    /// The surface at a pixel, or a point as far off as the model's middle.
    [[nodiscard]] vec3 pointAt(vec2 pixel) const;

    std::shared_ptr<const SceneSite> site_;
    Bounds detail_; ///< Where most of the model's triangles are, which leaves out a vast ground plane.
    float aspect_;
    Camera camera_;
    std::function<Camera(vec2 pointer)> drag_;
    ClayLoop clay_;
};

} // namespace matchlight
