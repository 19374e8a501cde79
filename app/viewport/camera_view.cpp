#include "app/viewport/camera_view.h"

#include "app/theme/colors.h"
#include "app/viewport/points.h"
#include "render/rays/stage.h"

#include <QPainter>
#include <QStyle>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace matchlight {

CameraView::CameraView(EditorState& state, QWidget* parent)
    : GizmoView(state, parent),
      clay_(
          [this](const QImage& image) {
              shapes_ = image;
              redraw();
          },
          [&state](const std::string& message) { state.explain(QString::fromStdString(message)); }) {
    setObjectName("cameraView");
    setAspect(state.setup().size.aspect());
    state.observe([this](EditorState::Change) { refresh(); });
    refresh();
}

bool CameraView::showsShapes() const {
    const auto glows = [](const Material& material) { return material.finish.emission != vec3(0.0f); };
    return state().authoring() && state().rig().lights.empty() && !state().hasReference() &&
           std::ranges::none_of(state().site()->stage->scene().materials, glows);
}

void CameraView::refresh() {
    setCaption(caption());
    if (isVisible() && showsShapes()) {
        clay_.request({state().site(), state().site()->stage->scene().camera, imageSizeOnScreen()});
    }
}

Viewpoint CameraView::viewpoint() const {
    const QRect frame = imageRect();
    return {state().site(), state().site()->stage->scene().camera, toPixel(frame.topLeft()),
            ImageSize{frame.width(), frame.height()}};
}

void CameraView::showFrame(const Frame& frame) {
    delivered_ = frame.revision;
    showImage(frame.image, frame.texture);
}

void CameraView::setReference(QImage reference) {
    reference_ = std::move(reference);
    redraw();
}

void CameraView::setDifference(const Difference& difference) {
    difference_ = difference;
    redraw();
}

void CameraView::setGatherSamples(std::vector<vec3> positions) {
    gatherSamples_ = std::move(positions);
    gatherLayer_ = {};
    redraw();
}

void CameraView::onLaidOut() {
    gatherLayer_ = {};
    refresh();
    if (onResized) {
        onResized();
    }
}

bool CameraView::compares(CompareMode comparison) const {
    return state().hasReference() && state().view().comparison == comparison;
}

QString CameraView::caption() const {
    if (showsShapes()) {
        return QObject::tr("Camera (shapes only, until there is a light)");
    }
    if (compares(CompareMode::Flip)) {
        return state().view().flipped ? QObject::tr("Reference (F flips to your lighting)")
                                      : QObject::tr("Your lighting (F flips to the reference)");
    }
    if (compares(CompareMode::Wipe)) {
        return QObject::tr("Reference on the left, your lighting on the right");
    }
    if (compares(CompareMode::Difference)) {
        return QObject::tr("Difference from the reference: black where they match");
    }
    return state().authoring() && !state().hasReference() ? QObject::tr("Camera") : QObject::tr("Your lighting");
}

float CameraView::wipeX() const {
    return float(imageRect().left()) + wipe_ * float(imageRect().width());
}

void CameraView::setWipe(float share) {
    wipe_ = std::clamp(share, 0.0f, 1.0f);
    redraw();
}

bool CameraView::claims(vec2 pointer) const {
    return compares(CompareMode::Wipe) && std::abs(pointer.x - wipeX()) <= 14.0f;
}

GizmoView::PointerGrab CameraView::grabFor(const QMouseEvent& press) {
    if (!claims(toPixel(press.position()))) {
        return {};
    }
    return [this](vec2 pointer) { setWipe((pointer.x - float(imageRect().left())) / float(imageRect().width())); };
}

void CameraView::wheelEvent(QWheelEvent* event) {
    nudge(state().selectedProp() ? Handle::Target : Handle::Body, {0.0f, 0.0f, float(event->angleDelta().y()) / 10.0f});
}

void CameraView::keyPressEvent(QKeyEvent* event) {
    if (compares(CompareMode::Wipe) && (event->key() == Qt::Key_Comma || event->key() == Qt::Key_Period)) {
        setWipe(wipe_ + (event->key() == Qt::Key_Period ? 0.05f : -0.05f));
    } else {
        GizmoView::keyPressEvent(event);
    }
}

void CameraView::paintWipe(QPainter& painter) const {
    const QRect frame = imageRect();
    const QPointF knob(wipeX(), frame.center().y());
    painter.save();
    painter.setClipRect(QRect(frame.topLeft(), QPoint(int(knob.x()) - 1, frame.bottom())));
    painter.drawImage(frame, reference_);
    painter.restore();
    painter.setPen(QPen(Qt::white, 1.0));
    painter.drawLine(QLineF(knob.x(), frame.top(), knob.x(), frame.bottom() + 1));
    painter.setBrush(colors::field);
    painter.drawEllipse(knob, 12.0, 12.0);
    painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const qreal side : {-1.0, 1.0}) {
        painter.drawPolyline(QPolygonF(
            {knob + QPointF(3.0 * side, -4.0), knob + QPointF(7.0 * side, 0.0), knob + QPointF(3.0 * side, 4.0)}));
    }
}

void CameraView::paintGatherSamples(QPainter& painter) {
    if (gatherLayer_.isNull()) {
        const ImageSize size = imageSizeOnScreen();
        const Projection projection(state().site()->stage->scene().camera, size);
        gatherLayer_ = QImage(size.width, size.height, QImage::Format_ARGB32_Premultiplied);
        gatherLayer_.fill(qRgba(0, 0, 0, 130));
        for (const vec3 position : gatherSamples_) {
            const QPoint pixel = toQPoint(floor(projection.pixelOf(position).value_or(vec2(-1.0f)))).toPoint();
            if (gatherLayer_.rect().contains(pixel)) {
                gatherLayer_.setPixel(pixel, colors::accent.rgba());
            }
        }
    }
    painter.drawImage(imageRect(), gatherLayer_);
}

void CameraView::paintNotices(QPainter& painter) const {
    const QRect frame = imageRect();
    if (const auto solo = state().view().solo; const Light* light = solo ? state().rig().find(*solo) : nullptr) {
        paintBadge(painter, frame, Qt::AlignTop | Qt::AlignLeft,
                   QObject::tr("Showing only %1").arg(QString::fromStdString(light->name)));
    } else if (state().rig().lights.empty() && state().mayAdd()) {
        paintBadge(painter, frame, Qt::AlignCenter, QObject::tr("There are no lights yet. Start with “Add light”."));
    }
    if (compares(CompareMode::Difference) && !difference_.map.isNull()) {
        const ImageMetrics& score = difference_.metrics;
        paintBadge(painter, frame, Qt::AlignBottom | Qt::AlignHCenter,
                   QStringLiteral("FLIP %L1     RMSE %L2     relMSE %L3     SSIM %L4     CIEDE2000 %L5")
                       .arg(score.flip, 0, 'f', 3)
                       .arg(score.rmse, 0, 'f', 3)
                       .arg(score.relMse, 0, 'f', 3)
                       .arg(score.ssim, 0, 'f', 3)
                       .arg(score.ciede2000, 0, 'f', 1));
    }
}

void CameraView::paintOverlay(QPainter& painter) {
    if (showsShapes()) {
        painter.drawImage(imageRect(), shapes_);
    } else if (state().view().flipped) {
        painter.fillRect(imageRect(), colors::canvas);
        const QSize fitted = reference_.size().scaled(imageRect().size(), Qt::KeepAspectRatio);
        const bool sameShape = std::holds_alternative<Rig>(state().setup().reference);
        painter.drawImage(sameShape ? imageRect()
                                    : QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, imageRect()),
                          reference_);
    } else if (compares(CompareMode::Wipe)) {
        paintWipe(painter);
    } else if (compares(CompareMode::Difference)) {
        painter.drawImage(imageRect(), difference_.map);
    }
    if (state().view().gatherSamples) {
        paintGatherSamples(painter);
    }
    GizmoView::paintOverlay(painter);
    paintNotices(painter);

    if (delivered_ && std::exchange(shown_, delivered_) != delivered_ && state().callbacks().onFrameShown) {
        // Queued, so that the call comes after these pixels have gone to the screen.
        QMetaObject::invokeMethod(
            this, [this, revision = *delivered_] { state().callbacks().onFrameShown(revision); }, Qt::QueuedConnection);
    }
}

} // namespace matchlight
