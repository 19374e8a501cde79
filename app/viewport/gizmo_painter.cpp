#include "app/viewport/gizmo_painter.h"

#include "app/bridge/pictures.h"
#include "app/theme/colors.h"
#include "app/theme/icons.h"
#include "app/tools/light_traits.h"
#include "app/viewport/points.h"

#include <QPainter>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace matchlight {
namespace {

constexpr QRgb gizmoHalo = qRgba(0, 0, 0, 110); // Under every line, so that it shows on white as on black.
constexpr QRgb gizmoOutline = qRgba(255, 214, 150, 230);
constexpr QRgb gizmoFaint = qRgba(255, 255, 255, 170);
constexpr std::array gizmoAxisColors{QColor(240, 92, 92), QColor(118, 208, 96), QColor(92, 156, 250)};

template <typename PointAt>
std::vector<vec3> loopThrough(PointAt pointAt) {
    constexpr int segments = 32;
    std::vector<vec3> points;
    for (int index = 0; index <= segments; ++index) {
        points.push_back(pointAt(2.0f * std::numbers::pi_v<float> * float(index) / segments));
    }
    return points;
}

std::vector<vec3> rectangleAround(vec3 centre, vec3 right, vec3 up) {
    return {centre - right - up, centre + right - up, centre + right + up, centre - right + up, centre - right - up};
}

QPen haloPen(qreal width) {
    return {QColor::fromRgba(gizmoHalo), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintArrowHead(QPainter& painter, vec2 tip, vec2 way, QColor color) {
    const vec2 across(-way.y, way.x);
    painter.setPen(haloPen(1.0));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({toQPoint(tip + 5.0f * way), toQPoint(tip - 6.0f * way + 5.0f * across),
                                   toQPoint(tip - 6.0f * way - 5.0f * across)}));
}

void paintAxisGrip(QPainter& painter, const Grip& grip, QColor color) {
    for (const QPen& pen : {haloPen(4.0), QPen(color, 2.0)}) {
        painter.setPen(pen);
        painter.drawLine(toQPoint(grip.shape[0]), toQPoint(grip.shape[1]));
    }
    paintArrowHead(painter, grip.at, normalize(grip.shape[1] - grip.shape[0]), color);
}

void paintPlaneGrip(QPainter& painter, const Grip& grip, QColor color) {
    QPolygonF corners;
    for (const vec2 corner : grip.shape) {
        corners << toQPoint(corner);
    }
    painter.setPen(QPen(color, 1.2));
    color.setAlpha(120);
    painter.setBrush(color);
    painter.drawPolygon(corners);
}

void paintPointGrip(QPainter& painter, const Grip& grip, QColor color) {
    const QPointF at = toQPoint(grip.at);
    if (grip.handle == Handle::Target) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {haloPen(4.0), QPen(color, 1.8)}) {
            painter.setPen(pen);
            painter.drawEllipse(at, 7.0, 7.0);
            painter.drawEllipse(at, 0.8, 0.8);
        }
        return;
    }
    const bool hollow = grip.handle == Handle::InnerCone;
    painter.setPen(hollow ? QPen(color, 1.8) : haloPen(1.5));
    painter.setBrush(hollow ? colors::field : color);
    painter.drawEllipse(at, hollow ? 3.8 : 5.0, hollow ? 3.8 : 5.0);
}

} // namespace

void GizmoPainter::path(const std::vector<vec3>& points, QRgb color, Stroke stroke) {
    // Cut at a plane just ahead of the eye, or a line that passes behind it would be lost or drawn inside out.
    const float nearest = 0.02f * view_.site().scale;
    QList<QLineF> lines;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const vec3 from = points[index - 1];
        const vec3 to = points[index];
        const float fromDepth = view_.depthOf(from) - nearest;
        const float toDepth = view_.depthOf(to) - nearest;
        if (fromDepth < 0.0f && toDepth < 0.0f) {
            continue;
        }
        const auto crossing = [&] { return mix(from, to, fromDepth / (fromDepth - toDepth)); };
        const auto start = view_.pixelOf(fromDepth < 0.0f ? crossing() : from);
        const auto end = view_.pixelOf(toDepth < 0.0f ? crossing() : to);
        if (start && end) {
            lines << QLineF(toQPoint(*start), toQPoint(*end));
        }
    }
    painter_.setPen(QPen(QColor(0, 0, 0, 55), 2.8, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLines(lines);
    QPen pen(QColor::fromRgba(color), 1.1, Qt::SolidLine, Qt::FlatCap);
    if (stroke == Stroke::Dashed) {
        pen.setDashPattern({3.5, 3.5});
    }
    painter_.setPen(pen);
    painter_.drawLines(lines);
}

void GizmoPainter::marker(const Light& light, bool selected, bool hovered) {
    const std::optional<Marker> marker = markerOf(light, view_);
    if (!marker) {
        return;
    }
    const QPointF at = toQPoint(marker->at);
    const float radius = markerRadiusIn(view_);
    const int half = int(0.7f * radius);
    const bool hidden = !marker->outside && hasPosition(light) && view_.hides(light.position);
    const QColor ring = selected ? colors::accent : QColor(255, 255, 255, hovered ? 255 : 140);
    painter_.save();
    painter_.setOpacity(hidden || light.muted ? 0.6 : 1.0);
    if (marker->outside) {
        const vec2 centre = view_.pixelOf(view_.eye() + view_.axes().forward).value_or(vec2(0.0f));
        const vec2 way = normalize(marker->at - centre);
        paintArrowHead(painter_, marker->at + (radius + 3.0f) * way, way, ring);
    }
    painter_.setPen(QPen(ring, selected ? 2.0 : 1.2, hidden ? Qt::DotLine : Qt::SolidLine));
    painter_.setBrush(QColor(24, 25, 28, hovered ? 250 : 215));
    painter_.drawEllipse(at, radius, radius);
    icon(lightTypeNames[std::size_t(light.type)], light.muted ? colors::disabledText : hueOf(light.color))
        .paint(&painter_, QRect(at.toPoint() - QPoint(half, half), QSize(2 * half, 2 * half)));
    painter_.restore();
}

void GizmoPainter::plumbLine(vec3 from) {
    if (const auto ground = pickSurface(view_.site(), {from, {0.0f, -1.0f, 0.0f}})) {
        const float radius = 9.0f * view_.metresPerPixelAt(ground->position);
        path({from, ground->position}, gizmoFaint, Stroke::Dashed);
        path(loopThrough(
                 [&](float turn) { return ground->position + radius * vec3(std::cos(turn), 0.0f, std::sin(turn)); }),
             gizmoFaint);
    }
}

void GizmoPainter::cone(const Light& spot) {
    const ConeRim rim(spot, view_);
    path(loopThrough([&](float turn) { return rim.pointAt(spot.outerAngle, turn); }), gizmoOutline);
    path(loopThrough([&](float turn) { return rim.pointAt(spot.innerAngle, turn); }), gizmoFaint);
    path({rim.pointAt(spot.outerAngle, 0.0f), spot.position, rim.pointAt(spot.outerAngle, std::numbers::pi_v<float>)},
         gizmoOutline);
}

void GizmoPainter::rectangle(const Light& area) {
    const LightAxes axes = axesOf(area);
    path(rectangleAround(area.position, 0.5f * area.size.x * axes.right, 0.5f * area.size.y * axes.up), gizmoOutline);
}

void GizmoPainter::outline(const Light& light) {
    const std::optional<Marker> marker = markerOf(light, view_);
    if (!marker) {
        return;
    }
    const vec3 source = markerPosition(light, view_.site());
    if (light.type != LightType::Omni) {
        path({source, hasTarget(light) ? light.target : view_.site().focus}, gizmoOutline, Stroke::Dashed);
    }
    if (marker->outside) {
        return;
    }
    plumbLine(source);
    if (light.type == LightType::Spot) {
        cone(light);
    } else if (light.type == LightType::Area) {
        rectangle(light);
    }
}

void GizmoPainter::grips(const std::vector<Grip>& grips, std::optional<Handle> hovered) {
    for (const Grip& grip : grips) {
        const QColor resting =
            grip.shape.empty() ? colors::accent : gizmoAxisColors[std::size_t(axisIndexOf(grip.handle))];
        const QColor color = grip.handle == hovered ? QColor(Qt::white) : resting;
        if (grip.shape.empty()) {
            paintPointGrip(painter_, grip, color);
        } else if (grip.shape.size() == 2) {
            paintAxisGrip(painter_, grip, color);
        } else {
            paintPlaneGrip(painter_, grip, color);
        }
    }
}

void GizmoPainter::ring(const std::vector<vec3>& points, bool selected) {
    path(points, selected ? gizmoOutline : gizmoFaint);
}

void GizmoPainter::camera(const Camera& camera, float aspect) {
    const CameraAxes axes(camera);
    const float depth = 26.0f * view_.metresPerPixelAt(camera.position);
    const float half = depth * std::tan(glm::radians(0.5f * camera.fov));
    const auto corners =
        rectangleAround(camera.position + depth * axes.forward, aspect * half * axes.right, half * axes.up);
    path(corners, gizmoFaint);
    path({corners[0], camera.position, corners[2]}, gizmoFaint);
    path({corners[1], camera.position, corners[3]}, gizmoFaint);
}

void GizmoPainter::probes(const ProbeSketch& sketch) {
    QList<QLineF> lines;
    for (const uvec2 edge : sketch.edges) {
        const auto from = view_.pixelOf(sketch.positions[edge.x]);
        const auto to = view_.pixelOf(sketch.positions[edge.y]);
        if (from && to) {
            lines << QLineF(toQPoint(*from), toQPoint(*to));
        }
    }
    painter_.setPen(QPen(QColor(150, 200, 255, 45), 0.0));
    painter_.drawLines(lines);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colors::accent);
    for (const vec3 position : sketch.positions) {
        if (const auto pixel = view_.pixelOf(position)) {
            const double radius = std::clamp(0.005 * view_.site().scale / view_.metresPerPixelAt(position), 1.3, 5.0);
            painter_.drawEllipse(toQPoint(*pixel), radius, radius);
        }
    }
}

} // namespace matchlight
