#pragma once

#include "core/base/vectors.h"

#include <QPointF>

namespace matchlight {

[[nodiscard]] inline QPointF toQPoint(vec2 pixel) {
    return {pixel.x, pixel.y};
}

[[nodiscard]] inline vec2 toPixel(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace matchlight
