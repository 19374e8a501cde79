#include "app/panels/sky_dial.h"

#include "app/theme/colors.h"
#include "app/tools/site.h"
#include "render/rays/stage.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr int dialRadius = 66;
constexpr int dialMargin = 17;

/// As the camera would see it if it turned round.
std::vector<SkyPoint> skylineOf(const Stage& stage) {
    std::vector<SkyPoint> skyline;
    for (int azimuth = 0; azimuth < 360; azimuth += 3) {
        SkyPoint point{float(azimuth), 0.0f};
        for (int halving = 1; halving <= 8; ++halving) {
            const float higher = point.elevation + std::ldexp(90.0f, -halving);
            if (stage.transmittance({stage.scene().camera.position, directionOf({point.azimuth, higher})}) == 0.0f) {
                point.elevation = higher;
            }
        }
        skyline.push_back(point);
    }
    return skyline;
}

} // namespace

SkyDial::SkyDial() {
    setObjectName("skyDial");
    setAccessibleName(QObject::tr("In the sky"));
    setToolTip(QObject::tr("Drag the sun. The middle is overhead, the rim is the horizon, and the wedge is the view."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(2 * (dialRadius + dialMargin));
    setFixedHeight(minimumWidth());
    input.watch(this);
}

void SkyDial::display(SkyPoint sun, const std::shared_ptr<const SceneSite>& site) {
    sun_ = sun;
    if (site_.lock() != site) {
        site_ = site;
        const Scene& scene = site->stage->scene();
        cameraAzimuth_ = skyPointAlong(scene.camera.target - scene.camera.position).azimuth;
        skyline_ = scene.terrain ? skylineOf(*site->stage) : std::vector<SkyPoint>();
    }
    update();
}

QPointF SkyDial::centre() const {
    return QRectF(rect()).center();
}

QPointF SkyDial::placeOf(SkyPoint point) const {
    const double azimuth = qDegreesToRadians(point.azimuth);
    return centre() + dialRadius * (1.0 - point.elevation / 90.0) * QPointF(std::sin(azimuth), -std::cos(azimuth));
}

void SkyDial::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1.0 : 0.4);
    QPainterPath sky;
    sky.addEllipse(centre(), dialRadius, dialRadius);
    painter.fillPath(sky, QColor(0x2f, 0x47, 0x66));
    if (!skyline_.empty()) {
        QPolygonF outline;
        std::ranges::transform(skyline_, std::back_inserter(outline),
                               [this](SkyPoint point) { return placeOf(point); });
        QPainterPath land = sky;
        land.addPolygon(outline);
        painter.fillPath(land, colors::field);
    }
    QPainterPath view(centre());
    view.arcTo(sky.boundingRect(), 70.0 - cameraAzimuth_, 40.0);
    painter.fillPath(view, QColor(255, 255, 255, 28));

    painter.setPen(QColor(255, 255, 255, 36));
    for (const double share : {1.0 / 3.0, 2.0 / 3.0}) {
        painter.drawEllipse(centre(), share * dialRadius, share * dialRadius);
    }
    painter.strokePath(sky, QPen(hasFocus() ? colors::accent : colors::line));
    painter.setPen(colors::mutedText);
    float azimuth = 0.0f;
    for (const QString& letter :
         {QObject::tr("N", "north"), QObject::tr("E", "east"), QObject::tr("S", "south"), QObject::tr("W", "west")}) {
        painter.drawText(QRectF(placeOf({azimuth, -14.0f}) - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, letter);
        azimuth += 90.0f;
    }

    // A sun that has set waits on the rim, hollow.
    const bool risen = sun_.elevation >= 0.0f;
    painter.setPen(QPen(risen ? colors::canvas : colors::accent, 1.5));
    painter.setBrush(risen ? colors::accent : colors::panel);
    painter.drawEllipse(placeOf({sun_.azimuth, std::max(sun_.elevation, 0.0f)}), 6.0, 6.0);
}

void SkyDial::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SkyDial::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const QLineF line(centre(), event->position());
        report({float(90.0 - line.angle()), float(90.0 * (1.0 - line.length() / dialRadius))});
    }
}

void SkyDial::keyPressEvent(QKeyEvent* event) {
    const auto along = [&](Qt::Key less, Qt::Key more) {
        return float(event->key() == more) - float(event->key() == less);
    };
    const vec2 step = vec2(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Down, Qt::Key_Up)) *
                      (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.2f : 2.0f);
    if (step == vec2(0.0f)) {
        QWidget::keyPressEvent(event);
        return;
    }
    report({sun_.azimuth + step.x, sun_.elevation + step.y});
}

void SkyDial::report(SkyPoint sun) {
    onChanged({sun.azimuth, std::clamp(sun.elevation, 0.0f, 90.0f)});
    input.changed();
}

} // namespace matchlight
