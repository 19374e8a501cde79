#pragma once

#include "core/image/image.h"

#include <QImage>

namespace matchlight {

/// In the format that Qt paints fastest.
[[nodiscard]] QImage toQImage(const DisplayImage& image);
[[nodiscard]] DisplayImage toDisplayImage(const QImage& image);

/// Linear light as a screen colour, and back.
[[nodiscard]] QColor toQColor(vec3 linear);
[[nodiscard]] vec3 toLinear(QColor color);

/// A light's colour at full brightness.
[[nodiscard]] QColor hueOf(vec3 linear);

} // namespace matchlight
