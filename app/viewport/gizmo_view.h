#pragma once

#include "app/state/editor_state.h"
#include "app/tools/drag.h"
#include "app/viewport/frame_view.h"

#include <QTimer>

namespace matchlight {

struct ProbeSketch;

/// A view in which lights and props are shown, and edited with the pointer and the keyboard.
class GizmoView : public FrameView {
public:
    GizmoView(EditorState& state, QWidget* parent);

    [[nodiscard]] virtual Viewpoint viewpoint() const = 0;
    [[nodiscard]] std::optional<QPoint> handlePosition(LightId id, Handle handle) const;
    void setProbeSketch(std::shared_ptr<const ProbeSketch> sketch);

protected:
    /// Follows the pointer until its button is released.
    using PointerGrab = std::function<void(vec2 pointer)>;

    /// The view's own use for a press that is not on a light or a handle. It comes before the tool's.
    [[nodiscard]] virtual PointerGrab grabFor(const QMouseEvent& press) = 0;
    /// Whether that use comes before a prop's, too.
    [[nodiscard]] virtual bool claims(vec2 /*pointer*/) const { return false; }

    [[nodiscard]] EditorState& state() const { return state_; }
    /// Moves the selected light, its target or a prop by some pixels. Nudges in quick succession are one gesture.
    void nudge(Handle bodyOrTarget, vec3 pixels);

    void paintOverlay(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hit {
        LightId light{};
        Handle handle{};

        bool operator==(const Hit&) const = default;
    };

    struct PropHit {
        std::size_t prop = 0;
        Handle handle{};

        bool operator==(const PropHit&) const = default;
    };

    [[nodiscard]] bool mayMove() const;
    [[nodiscard]] bool showsGrips() const;
    [[nodiscard]] std::optional<Hit> hitAt(vec2 pointer) const;
    void hover(std::optional<vec2> pointer);
    void startDrag(Drag drag, vec2 pointer, bool atOnce);
    void useTool(vec2 pointer);
    void release();
    /// Begins a gesture, unless the last nudge was of the same part.
    void continueNudging(Hit part, const char* gesture);

    [[nodiscard]] std::optional<PropHit> propAt(vec2 pointer) const;
    [[nodiscard]] QString tipForProp(PropHit hit) const;
    void startPropDrag(PropHit hit, vec2 pointer);
    void nudgeProp(std::size_t prop, Handle bodyOrTarget, vec3 pixels);
    void paintPropHandles(QPainter& painter, const Viewpoint& view) const;

    EditorState& state_;
    std::optional<Hit> hovered_;
    std::optional<PropHit> hoveredProp_;
    std::shared_ptr<const ProbeSketch> probeSketch_;
    PointerGrab grab_;
    std::optional<Gesture> gesture_;
    std::optional<Hit> nudged_; ///< What the gesture is nudging, if it is not a drag.
    QTimer nudgeTimer_;
};

} // namespace matchlight
