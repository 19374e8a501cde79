#include "app/viewport/gizmo_view.h"

#include "app/tools/light_traits.h"
#include "app/viewport/gizmo_painter.h"
#include "app/viewport/points.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace matchlight {
namespace {

QString tipFor(Handle handle, const Light& light) {
    switch (handle) {
    case Handle::Body:
        return QStringLiteral("<nobr>%1</nobr>").arg(QString::fromStdString(light.name).toHtmlEscaped());
    case Handle::AxisX:
    case Handle::AxisY:
    case Handle::AxisZ:
        return QObject::tr("Drag to move along this arrow");
    case Handle::PlaneYZ:
    case Handle::PlaneXZ:
    case Handle::PlaneXY:
        return QObject::tr("Drag to move in this plane");
    case Handle::Target:
        return QObject::tr("Drag to aim");
    case Handle::OuterCone:
        return QObject::tr("Drag to open or close the cone");
    case Handle::InnerCone:
        return QObject::tr("Drag to soften the cone's edge");
    case Handle::Width:
    case Handle::Height:
        break;
    }
    return QObject::tr("Drag to resize");
}

/// Right, down and away.
std::optional<vec3> wayOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return vec3(key == Qt::Key_Right ? 1 : -1, 0, 0);
    case Qt::Key_Up:
    case Qt::Key_Down:
        return vec3(0, key == Qt::Key_Down ? 1 : -1, 0);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return vec3(0, 0, key == Qt::Key_PageUp ? 1 : -1);
    default:
        return std::nullopt;
    }
}

} // namespace

GizmoView::GizmoView(EditorState& state, QWidget* parent) : FrameView(parent), state_(state) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleDescription(QObject::tr("Arrow keys, Page Up and Page Down move the selected light. "
                                         "With Ctrl they aim it, and with Shift they take small steps."));
    nudgeTimer_.setSingleShot(true);
    nudgeTimer_.setInterval(700); // Longer than the pause before a held key repeats.
    connect(&nudgeTimer_, &QTimer::timeout, this, [this] { release(); });
    state.observe([this](EditorState::Change change) {
        if (change == EditorState::Change::Scene) {
            hoveredProp_.reset();
        }
        redraw();
    });
}

void GizmoView::setProbeSketch(std::shared_ptr<const ProbeSketch> sketch) {
    probeSketch_ = std::move(sketch);
    redraw();
}

bool GizmoView::mayMove() const {
    return state_.restrictions().tools.contains(Tool::Move);
}

bool GizmoView::showsGrips() const {
    return mayMove() && state_.view().handles && state_.view().tool == Tool::Move;
}

std::optional<QPoint> GizmoView::handlePosition(LightId id, Handle handle) const {
    const Light* light = state_.rig().find(id);
    if (light == nullptr || !state_.view().handles) {
        return std::nullopt;
    }
    if (handle == Handle::Body) {
        const auto marker = markerOf(*light, viewpoint());
        return marker ? std::optional(toQPoint(marker->at).toPoint()) : std::nullopt;
    }
    if (id == state_.selection() && showsGrips()) {
        for (const Grip& grip : gripsOf(*light, viewpoint(), state_.restrictions())) {
            if (grip.handle == handle) {
                return toQPoint(grip.at).toPoint();
            }
        }
    }
    return std::nullopt;
}

std::optional<GizmoView::Hit> GizmoView::hitAt(vec2 pointer) const {
    if (!state_.view().handles) {
        return std::nullopt;
    }
    const Viewpoint view = viewpoint();
    const auto isUnderPointer = [&](const Light& light) {
        const auto marker = markerOf(light, view);
        return marker && distance(marker->at, pointer) <= markerRadiusIn(view) + 1.0f;
    };
    // In the reverse of the order in which they are painted.
    if (const Light* selected = state_.selectedLight()) {
        if (isUnderPointer(*selected)) {
            return Hit{selected->id, Handle::Body};
        }
        if (const auto handle = gripAt(gripsOf(*selected, view, state_.restrictions()), pointer);
            handle && showsGrips()) {
            return Hit{selected->id, *handle};
        }
    }
    const std::vector<Light>& lights = state_.rig().lights;
    const auto top = std::find_if(lights.rbegin(), lights.rend(), isUnderPointer);
    return top != lights.rend() ? std::optional(Hit{top->id, Handle::Body}) : std::nullopt;
}

void GizmoView::paintOverlay(QPainter& painter) {
    const Viewpoint view = viewpoint();
    GizmoPainter gizmos(painter, view);
    if (state_.view().probes && probeSketch_) {
        painter.fillRect(imageRect(), QColor(0, 0, 0, 90));
        gizmos.probes(*probeSketch_);
    }
    if (!state_.view().handles) {
        return;
    }
    paintPropHandles(painter, view);
    for (const Light& light : state_.rig().lights) {
        if (light.id != state_.selection()) {
            gizmos.marker(light, false, hovered_ == Hit{light.id, Handle::Body});
        }
    }
    if (const Light* light = state_.selectedLight()) {
        const bool isHovered = hovered_ && hovered_->light == light->id;
        gizmos.outline(*light);
        if (showsGrips()) {
            gizmos.grips(gripsOf(*light, view, state_.restrictions()),
                         isHovered ? std::optional(hovered_->handle) : std::nullopt);
        }
        gizmos.marker(*light, true, isHovered);
    }
}

void GizmoView::hover(std::optional<vec2> pointer) {
    const std::optional<Hit> hit = pointer ? hitAt(*pointer) : std::nullopt;
    const std::optional<PropHit> prop = pointer && !hit ? propAt(*pointer) : std::nullopt;
    const Qt::CursorShape idle = state_.view().tool == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor;
    setCursor(hit || prop ? Qt::OpenHandCursor : idle);
    if (hovered_ != hit || hoveredProp_ != prop) {
        hovered_ = hit;
        hoveredProp_ = prop;
        redraw();
    }
}

void GizmoView::startDrag(Drag drag, vec2 pointer, bool atOnce) {
    state_.select(drag.light);
    grab_ = [this, drag = std::move(drag), start = pointer, atOnce](vec2 now) {
        // A click that only selects may tremble by a pixel or two.
        if (!gesture_ && (atOnce || distance(now, start) > 2.0f)) {
            gesture_.emplace(state_, drag.gesture);
        }
        if (const std::optional<Light> light = gesture_ ? drag.follow(now) : std::nullopt) {
            gesture_->change(*light);
        }
    };
    grab_(pointer);
}

void GizmoView::useTool(vec2 pointer) {
    const Tool tool = state_.view().tool;
    const Viewpoint view = viewpoint();
    if (tool == Tool::Move || !view.shows(pointer)) {
        return;
    }
    std::optional<Drag> drag;
    QString otherwise;
    if (tool == Tool::Pool) {
        drag = dragPool(state_.rig(), state_.selection(), view, pointer);
        otherwise = QObject::tr("No spot or area light shines there. Start the drag inside a pool of light.");
    } else if (tool == Tool::Shadow) {
        drag = dragShadow(state_.rig(), state_.selection(), view, pointer);
        otherwise = QObject::tr("No key light casts a shadow there. Start the drag inside a shadow.");
    } else {
        if (const Light* light = state_.selectedLight(); light != nullptr && light->type != LightType::Sky) {
            drag = tool == Tool::Place ? dragPlacement(*light, view) : dragHighlight(*light, view);
        }
        otherwise = QObject::tr("First add or select a light that can be moved.");
    }
    if (drag) {
        startDrag(std::move(*drag), pointer, tool == Tool::Place || tool == Tool::Highlight);
    } else {
        state_.explain(otherwise);
    }
}

void GizmoView::mousePressEvent(QMouseEvent* event) {
    if (grab_ || !hasImage()) {
        return;
    }
    release();
    const vec2 pointer = toPixel(event->position());
    const bool primary = event->button() == Qt::LeftButton;
    const std::optional<Hit> hit = primary ? hitAt(pointer) : std::nullopt;
    if (hit) {
        hover(pointer);
        state_.select(hit->light);
        if (mayMove()) {
            setCursor(Qt::ClosedHandCursor);
            startDrag(dragHandle(hit->handle, *state_.selectedLight(), viewpoint(), pointer), pointer, false);
        }
        return;
    }
    if (const std::optional<PropHit> prop = primary ? propAt(pointer) : std::nullopt) {
        return startPropDrag(*prop, pointer);
    }
    grab_ = grabFor(*event);
    if (!grab_ && primary) {
        useTool(pointer);
    }
}

void GizmoView::mouseMoveEvent(QMouseEvent* event) {
    if (grab_) {
        grab_(toPixel(event->position()));
    } else {
        hover(toPixel(event->position()));
    }
}

void GizmoView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        release();
        hover(toPixel(event->position()));
    }
}

void GizmoView::release() {
    grab_ = {};
    gesture_.reset();
    nudged_.reset();
    nudgeTimer_.stop();
}

void GizmoView::continueNudging(Hit part, const char* gesture) {
    if (!gesture_ || !gesture_->active() || nudged_ != part) {
        gesture_.emplace(state_, gesture);
        nudged_ = part;
    }
    nudgeTimer_.start();
}

void GizmoView::nudge(Handle bodyOrTarget, vec3 pixels) {
    if (grab_ || !hasImage()) {
        return;
    }
    if (const std::optional<std::size_t> prop = state_.selectedProp()) {
        nudgeProp(*prop, bodyOrTarget, pixels);
    } else if (const Light* light = state_.selectedLight(); light != nullptr && mayMove()) {
        continueNudging({light->id, bodyOrTarget},
                        bodyOrTarget == Handle::Body && hasPosition(*light) ? "move" : "aim");
        gesture_->change(nudged(*light, bodyOrTarget, viewpoint(), pixels));
    }
}

void GizmoView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<vec3> way = wayOfKey(event->key())) {
        nudge(event->modifiers().testFlag(Qt::ControlModifier) ? Handle::Target : Handle::Body,
              *way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 1.0f : 8.0f));
    } else {
        FrameView::keyPressEvent(event);
    }
}

bool GizmoView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const Light* light = hovered_ ? state_.rig().find(hovered_->light) : nullptr;
        const QString tip = light != nullptr && hovered_ ? tipFor(hovered_->handle, *light) : QString();
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), hoveredProp_ ? tipForProp(*hoveredProp_) : tip,
                           this);
        return true;
    }
    if (event->type() == QEvent::Leave && !grab_) {
        hover(std::nullopt);
    } else if (event->type() == QEvent::Hide || event->type() == QEvent::EnabledChange) {
        if (gesture_ && grab_) {
            gesture_->cancel(); // The button's release will never arrive.
        }
        release();
    }
    return FrameView::event(event);
}

} // namespace matchlight
