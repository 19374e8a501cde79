#include "app/viewport/workspace_view.h"

#include "app/threads/radiosity_loop.h"
#include "app/tools/light_traits.h"
#include "app/tools/navigation.h"
#include "app/viewport/gizmo_painter.h"
#include "app/viewport/points.h"
#include "render/radiosity_model.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

vec3 forwardOf(Workspace direction, const Camera& sceneCamera) {
    switch (direction) {
    case Workspace::Top:
        return {0.0f, -1.0f, 0.0f};
    case Workspace::Front:
        return {0.0f, 0.0f, -1.0f};
    case Workspace::Side:
        return {-1.0f, 0.0f, 0.0f};
    default:
        // From over the camera's shoulder, so that left and right are the same in both views.
        const CameraAxes axes(sceneCamera);
        const vec3 level = cross(vec3(0.0f, 1.0f, 0.0f), axes.right);
        return normalize(level - 0.55f * axes.right - vec3(0.0f, 0.62f, 0.0f));
    }
}

} // namespace

WorkspaceView::WorkspaceView(EditorState& state, Part part, QWidget* parent)
    : GizmoView(state, parent), part_(part),
      clay_([this](const QImage& image) { showImage(image); },
            [this](const std::string& message) { setPlaceholder(QString::fromStdString(message)); }) {
    setObjectName(part == Part::Chosen ? "workspaceView" : "companionView");
    state.observe([this](EditorState::Change change) { onChange(change); });
    onChange(EditorState::Change::View);
}

Viewpoint::Walls WorkspaceView::walls() const {
    return state().view().cutAway ? Viewpoint::Walls::CutAway : Viewpoint::Walls::Kept;
}

Viewpoint WorkspaceView::viewpoint() const {
    const QRect frame = imageRect();
    return {state().site(), camera_, toPixel(frame.topLeft()), ImageSize{frame.width(), frame.height()}, walls()};
}

QString WorkspaceView::caption() const {
    switch (direction_) {
    case Workspace::Top:
        return QObject::tr("Workspace from the top: drag to slide, scroll to zoom");
    case Workspace::Front:
        return QObject::tr("Workspace from the front: drag to slide, scroll to zoom");
    case Workspace::Side:
        return QObject::tr("Workspace from the side: drag to slide, scroll to zoom");
    default:
        return QObject::tr("Workspace: drag to orbit, scroll to zoom");
    }
}

void WorkspaceView::onChange(EditorState::Change change) {
    const Workspace chosen = state().view().workspace;
    const Workspace other = chosen == Workspace::Top ? Workspace::Front : Workspace::Top;
    const Workspace wanted = part_ == Part::Chosen ? chosen : other;
    if (change == EditorState::Change::Scene || direction_ != wanted) {
        direction_ = wanted;
        setCaption(caption());
        showEverything();
    } else if (change == EditorState::Change::View ||
               (change == EditorState::Change::Rig && !state().site()->props.empty())) {
        render();
    }
}

void WorkspaceView::showEverything() {
    const SceneSite& site = *state().site();
    std::vector<vec3> points = cornersOf(site.bounds);
    for (const Light& light : state().rig().lights) {
        if (light.type != LightType::Sky) {
            points.push_back(markerPosition(light, site));
        }
    }
    // A long lens stands in for a parallel projection, so that every view shares one kind of camera.
    const float fov = direction_ == Workspace::Orbit ? 28.0f : 3.0f;
    camera_ =
        cameraFitting(points, forwardOf(direction_, site.stage->scene().camera), fov, imageSizeOnScreen().aspect());
    navigated_ = false;
    render();
}

void WorkspaceView::setLight(std::shared_ptr<const RadiositySnapshot> snapshot) {
    snapshot_ = std::move(snapshot);
    render();
}

PictureLight WorkspaceView::light() const {
    if (!snapshot_ || snapshot_->stage != state().site()->stage || snapshot_->model->poses != state().rig().poses) {
        return {};
    }
    const ViewSettings& view = state().view();
    return {snapshot_, view.exposure, view.wireframe, view.shotPoints};
}

void WorkspaceView::onLaidOut() {
    if (!navigated_) {
        showEverything();
    }
    render();
}

void WorkspaceView::render() {
    if (isVisible() && direction_ != Workspace::Hidden) {
        clay_.request({state().site(), camera_, imageSizeOnScreen(), walls(), light()});
        redraw();
    }
}

void WorkspaceView::navigateTo(const Camera& camera) {
    camera_ = camera;
    navigated_ = true;
    render();
}

GizmoView::PointerGrab WorkspaceView::grabFor(const QMouseEvent& press) {
    if (press.button() == Qt::LeftButton && state().view().tool != Tool::Move) {
        return {};
    }
    const bool slides = direction_ != Workspace::Orbit || press.button() == Qt::MiddleButton ||
                        press.modifiers().testFlag(Qt::ShiftModifier);
    return [this, slides, from = camera_, view = viewpoint(), start = toPixel(press.position())](vec2 pointer) {
        navigateTo(slides ? slid(from, (pointer - start) * view.metresPerPixelAt(from.target))
                          : orbited(from, from.target, 0.35f * (pointer - start)));
    };
}

void WorkspaceView::zoom(vec3 towards, float factor) {
    const float height = float(imageRect().height()) * viewpoint().metresPerPixelAt(camera_.target);
    const float share = height * factor / state().site()->scale;
    if ((factor < 1.0f && share > 0.1f) || (factor > 1.0f && share < 40.0f)) {
        navigateTo(zoomed(camera_, towards, factor));
    }
}

void WorkspaceView::wheelEvent(QWheelEvent* event) {
    const Viewpoint view = viewpoint();
    const auto under = meetPlane(view.rayThrough(toPixel(event->position())), camera_.target, view.axes().forward,
                                 std::numeric_limits<float>::infinity());
    zoom(under.value_or(camera_.target), std::exp2(float(-event->angleDelta().y()) / 600.0f));
}

void WorkspaceView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const vec2 step(int(key == Qt::Key_A) - int(key == Qt::Key_D), int(key == Qt::Key_W) - int(key == Qt::Key_S));
    if (step != vec2(0.0f)) {
        navigateTo(direction_ == Workspace::Orbit
                       ? orbited(camera_, camera_.target, 6.0f * step)
                       : slid(camera_, 20.0f * step * viewpoint().metresPerPixelAt(camera_.target)));
    } else if (key == Qt::Key_Q || key == Qt::Key_E) {
        zoom(camera_.target, key == Qt::Key_E ? 0.85f : 1.0f / 0.85f);
    } else {
        GizmoView::keyPressEvent(event);
    }
}

void WorkspaceView::paintOverlay(QPainter& painter) {
    const Viewpoint view = viewpoint();
    GizmoPainter(painter, view).camera(state().site()->stage->scene().camera, state().setup().size.aspect());
    if (const auto pixel = state().view().shooter && snapshot_ && snapshot_->shooter ? view.pixelOf(*snapshot_->shooter)
                                                                                     : std::nullopt) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(Qt::magenta);
        painter.drawEllipse(toQPoint(*pixel), 5.0, 5.0);
    }
    GizmoView::paintOverlay(painter);
}

} // namespace matchlight
