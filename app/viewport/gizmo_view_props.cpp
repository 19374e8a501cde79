// The part of a gizmo view that shows and edits props.

#include "app/viewport/gizmo_view.h"

#include "app/tools/prop_gizmo.h"
#include "app/viewport/gizmo_painter.h"
#include "core/scene/scene.h"

namespace matchlight {

std::optional<GizmoView::PropHit> GizmoView::propAt(vec2 pointer) const {
    const Viewpoint view = viewpoint();
    if (!state_.hasMovableProps() || !view.shows(pointer) || claims(pointer)) {
        return std::nullopt;
    }
    // The other tools work on a prop's surface as on any other.
    const bool takesBodies = state_.view().tool == Tool::Move;
    if (const auto selected = state_.selectedProp(); selected && state_.view().handles) {
        if (const auto handle = PropGizmo(view, *selected).handleAt(pointer); handle && handle != Handle::Body) {
            return PropHit{*selected, *handle};
        }
    }
    const auto surface = takesBodies ? view.pick(pointer) : std::nullopt;
    return surface && surface->prop ? std::optional(PropHit{*surface->prop, Handle::Body}) : std::nullopt;
}

void GizmoView::startPropDrag(PropHit hit, vec2 pointer) {
    state_.selectProp(hit.prop);
    setCursor(Qt::ClosedHandCursor);
    grab_ = [this, hit, start = pointer, drag = PropGizmo(viewpoint(), hit.prop).drag(hit.handle, pointer)](vec2 now) {
        if (!gesture_ && distance(now, start) > 2.0f) {
            gesture_.emplace(state_, drag.gesture);
        }
        if (const std::optional<Pose> pose = gesture_ ? drag.follow(now) : std::nullopt) {
            gesture_->pose(hit.prop, *pose);
        }
    };
}

void GizmoView::nudgeProp(std::size_t prop, Handle bodyOrTarget, vec3 pixels) {
    const bool turns = bodyOrTarget == Handle::Target;
    continueNudging({LightId{}, bodyOrTarget}, turns ? "turn prop" : "move prop");
    const PropGizmo gizmo(viewpoint(), prop);
    gesture_->pose(prop, turns ? gizmo.turned(0.625f * (pixels.x - pixels.y + pixels.z)) : gizmo.nudged(pixels));
}

QString GizmoView::tipForProp(PropHit hit) const {
    if (hit.handle != Handle::Body) {
        return hit.handle == Handle::Target ? QObject::tr("Drag to turn") : QObject::tr("Drag to raise or lower");
    }
    return QStringLiteral("<nobr>%1</nobr>")
        .arg(QString::fromStdString(state_.props().at(hit.prop).name).toHtmlEscaped());
}

void GizmoView::paintPropHandles(QPainter& painter, const Viewpoint& view) const {
    GizmoPainter gizmos(painter, view);
    if (hoveredProp_ && hoveredProp_->prop != state_.selectedProp()) {
        gizmos.ring(PropGizmo(view, hoveredProp_->prop).ring(), false);
    }
    if (const auto selected = state_.selectedProp()) {
        const PropGizmo gizmo(view, *selected);
        gizmos.ring(gizmo.ring(), true);
        gizmos.grips(gizmo.grips(), hoveredProp_ ? std::optional(hoveredProp_->handle) : std::nullopt);
    }
}

} // namespace matchlight
