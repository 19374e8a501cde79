#include "app/viewport/framing_view.h"

#include "app/tools/navigation.h"
#include "app/viewport/points.h"
#include "render/rays/stage.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace matchlight {
namespace {

Bounds boundsOfDetail(const Mesh& mesh) {
    const std::size_t stride = mesh.triangles.size() / 4096 + 1;
    Bounds bounds;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<float> coordinates;
        for (std::size_t index = 0; index < mesh.triangles.size(); index += stride) {
            coordinates.push_back(mesh.positions[mesh.triangles[index][int(index % 3)]][axis]);
        }
        std::ranges::sort(coordinates);
        const std::size_t strays = coordinates.size() / 30;
        bounds.lower[axis] = coordinates[strays];
        bounds.upper[axis] = coordinates[coordinates.size() - 1 - strays];
    }
    // A small subject in a plain room holds nearly all the triangles, but the room is still the scene.
    return bounds.diagonal() > 0.0f && mesh.bounds.diagonal() > 6.0f * bounds.diagonal() ? bounds : mesh.bounds;
}

} // namespace

FramingView::FramingView(std::shared_ptr<const SceneSite> site, float aspect)
    : FrameView(nullptr), site_(std::move(site)), detail_(boundsOfDetail(*site_->stage->scene().mesh)), aspect_(aspect),
      camera_(site_->stage->scene().camera),
      clay_([this](const QImage& image) { showImage(image); },
            [this](const std::string& message) { setPlaceholder(QString::fromStdString(message)); }) {
    setObjectName("framingView");
    setFocusPolicy(Qt::StrongFocus);
    setAspect(aspect);
    setCaption(QObject::tr("Framing the camera (shapes only; the light is worked out once you apply it)"));
}

Viewpoint FramingView::viewpoint() const {
    const QRect frame = imageRect();
    return {site_, camera_, toPixel(frame.topLeft()), ImageSize{frame.width(), frame.height()}};
}

vec3 FramingView::pointAt(vec2 pixel) const {
    const Viewpoint view = viewpoint();
    const auto surface = view.pick(pixel);
    const float middle = std::max(distance(camera_.position, detail_.centre()), 0.25f * detail_.diagonal());
    return camera_.position +
           std::min(surface ? surface->distance : middle, 2.0f * middle) * view.rayThrough(pixel).direction;
}

void FramingView::setCamera(const Camera& camera) {
    const vec3 forward = camera.target - camera.position;
    if (length(cross(forward, camera.up)) > 0.0f) {
        camera_ = camera;
        onLaidOut();
    }
    if (onMoved) {
        onMoved();
    }
}

void FramingView::onLaidOut() {
    if (isVisible()) {
        clay_.request({site_, camera_, imageSizeOnScreen(), Viewpoint::Walls::Kept});
    }
}

void FramingView::lookFromOutside() {
    setCamera(cameraFitting(cornersOf(detail_), normalize(vec3(-0.4f, -0.35f, -1.0f)), 40.0f, aspect_));
}

void FramingView::standInside() {
    const vec3 extent = detail_.upper - detail_.lower;
    const vec3 back = extent.x > extent.z ? vec3(extent.x, 0.0f, 0.0f) : vec3(0.0f, 0.0f, extent.z);
    vec3 middle = detail_.centre();
    middle.y = detail_.lower.y + std::min(0.55f * extent.y, std::max(1.6f, 0.3f * extent.y));
    const auto wall = surfaceBetween(*site_->stage, middle, middle + 0.5f * back);
    const vec3 eye = mix(middle, wall ? wall->position : middle + 0.5f * back, 0.9f);
    setCamera({eye, middle - 0.25f * back - vec3(0.0f, 0.12f * extent.y, 0.0f), {0.0f, 1.0f, 0.0f}, 55.0f});
}

void FramingView::mousePressEvent(QMouseEvent* event) {
    const vec2 start = toPixel(event->position());
    const vec3 held = pointAt(start);
    const Camera from = camera_;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_ = [=, scale = viewpoint().metresPerPixelAt(held)](vec2 pointer) {
            return slid(from, scale * (pointer - start));
        };
    } else if (event->button() == Qt::RightButton) {
        drag_ = [=, degrees = from.fov / float(imageRect().height())](vec2 pointer) {
            return orbited(from, from.position, degrees * (pointer - start));
        };
    } else {
        drag_ = [=](vec2 pointer) { return orbited(from, held, 0.2f * (pointer - start)); };
    }
}

void FramingView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        setCamera(drag_(toPixel(event->position())));
    }
}

void FramingView::mouseDoubleClickEvent(QMouseEvent* event) {
    drag_ = {};
    setCamera({camera_.position, pointAt(toPixel(event->position())), {0.0f, 1.0f, 0.0f}, camera_.fov});
}

void FramingView::wheelEvent(QWheelEvent* event) {
    const vec3 toPoint = pointAt(toPixel(event->position())) - camera_.position;
    // The least step carries the camera through a wall, which shares of the distance to it never would.
    const float step = std::max(0.12f * length(toPoint), 0.015f * detail_.diagonal());
    const vec3 way = viewpoint().rayThrough(toPixel(event->position())).direction;
    setCamera(shifted(camera_, step * float(event->angleDelta().y()) / 120.0f * way));
}

void FramingView::keyPressEvent(QKeyEvent* event) {
    const auto way = [key = event->key()](Qt::Key more, Qt::Key less) {
        return float(int(key == more) - int(key == less));
    };
    const float pace = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.2f : 1.0f;
    const CameraAxes axes(camera_);
    const vec3 walk = way(Qt::Key_W, Qt::Key_S) * axes.forward + way(Qt::Key_D, Qt::Key_A) * axes.right +
                      vec3(0.0f, way(Qt::Key_E, Qt::Key_Q), 0.0f);
    const vec2 turn(way(Qt::Key_Right, Qt::Key_Left), way(Qt::Key_Down, Qt::Key_Up));
    if (walk != vec3(0.0f)) {
        setCamera(shifted(camera_, 0.015f * pace * detail_.diagonal() * walk));
    } else if (turn != vec2(0.0f)) {
        setCamera(orbited(camera_, camera_.position, 3.0f * pace * turn));
    } else {
        FrameView::keyPressEvent(event);
    }
}

void FramingView::paintOverlay(QPainter& painter) {
    const QRect frame = imageRect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QColor(255, 255, 255, 70));
    for (const int third : {1, 2}) {
        const QPoint at = frame.topLeft() + QPoint(frame.width(), frame.height()) * third / 3;
        painter.drawLine(at.x(), frame.top(), at.x(), frame.bottom());
        painter.drawLine(frame.left(), at.y(), frame.right(), at.y());
    }
}

} // namespace matchlight
