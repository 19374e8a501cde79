#pragma once

#include "app/threads/clay_loop.h"
#include "app/viewport/gizmo_view.h"

namespace matchlight {

/// The scene from outside, with its near walls cut away, for seeing and placing lights that the camera cannot see.
class WorkspaceView : public GizmoView {
public:
    /// A companion looks from another direction than the chosen one, so that the two together show depth.
    enum class Part : std::uint8_t { Chosen, Companion };

    WorkspaceView(EditorState& state, Part part, QWidget* parent);

    [[nodiscard]] Viewpoint viewpoint() const override;
    /// Goes back to the chosen direction, with the room and every light in sight.
    void showEverything();
    /// It is drawn as clay without a solution that fits the scene.
    void setLight(std::shared_ptr<const RadiositySnapshot> snapshot);

protected:
    PointerGrab grabFor(const QMouseEvent& press) override;
    void paintOverlay(QPainter& painter) override;
    void onLaidOut() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Viewpoint::Walls walls() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] PictureLight light() const;
    void onChange(EditorState::Change change);
    void navigateTo(const Camera& camera);
    void zoom(vec3 towards, float factor);
    void render();

    Part part_;
    Workspace direction_ = Workspace::Hidden;
    Camera camera_;
    bool navigated_ = false; ///< Until then, the view is fitted again whenever its size changes.
    std::shared_ptr<const RadiositySnapshot> snapshot_;
    ClayLoop clay_;
};

} // namespace matchlight
