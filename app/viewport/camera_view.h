#pragma once

#include "app/threads/clay_loop.h"
#include "app/threads/difference.h"
#include "app/threads/render_loop.h"
#include "app/viewport/gizmo_view.h"

namespace matchlight {

/// The live image through the scene's camera, and the comparisons that take its place or lie over it.
class CameraView : public GizmoView {
public:
    CameraView(EditorState& state, QWidget* parent);

    [[nodiscard]] Viewpoint viewpoint() const override;

    void showFrame(const Frame& frame);
    void setReference(QImage reference);
    void setDifference(const Difference& difference);
    void setGatherSamples(std::vector<vec3> positions);

    /// Empty until a frame has been painted.
    [[nodiscard]] std::optional<Revision> shownRevision() const { return shown_; }

    std::function<void()> onResized;

protected:
    PointerGrab grabFor(const QMouseEvent& press) override;
    [[nodiscard]] bool claims(vec2 pointer) const override;
    void paintOverlay(QPainter& painter) override;
    void onLaidOut() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool compares(CompareMode comparison) const;
    [[nodiscard]] QString caption() const;
    /// An author's scene with no light at all shows its shapes, where it would be black.
    [[nodiscard]] bool showsShapes() const;
    void refresh();
    [[nodiscard]] float wipeX() const;
    void setWipe(float share);
    void paintWipe(QPainter& painter) const;
    void paintGatherSamples(QPainter& painter);
    void paintNotices(QPainter& painter) const;

    std::optional<Revision> delivered_;
    std::optional<Revision> shown_;
    QImage reference_;
    Difference difference_;
    std::vector<vec3> gatherSamples_;
    QImage gatherLayer_; ///< Drawn once for each size.
    float wipe_ = 0.5f;
    QImage shapes_;
    ClayLoop clay_;
};

} // namespace matchlight
