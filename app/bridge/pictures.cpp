#include "app/bridge/pictures.h"

#include "core/image/color.h"

#include <QColor>

#include <algorithm>

namespace matchlight {

QImage toQImage(const DisplayImage& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.size.width, image.size.height,
                  QImage::Format_RGBX8888)
        .convertToFormat(QImage::Format_RGB32);
}

DisplayImage toDisplayImage(const QImage& image) {
    const QImage bytes = image.convertToFormat(QImage::Format_RGBX8888);
    DisplayImage result({image.width(), image.height()});
    std::copy_n(reinterpret_cast<const Rgba8*>(bytes.constBits()), result.pixels.size(), result.pixels.begin());
    return result;
}

QColor toQColor(vec3 linear) {
    const auto encoded = [](float value) { return std::clamp(encodeSrgb(value), 0.0f, 1.0f); };
    return QColor::fromRgbF(encoded(linear.r), encoded(linear.g), encoded(linear.b));
}

vec3 toLinear(QColor color) {
    return {decodeSrgb(color.redF()), decodeSrgb(color.greenF()), decodeSrgb(color.blueF())};
}

QColor hueOf(vec3 linear) {
    const float peak = std::max({linear.r, linear.g, linear.b});
    return toQColor(peak > 0.0f ? linear / peak : vec3(1.0f));
}

} // namespace matchlight
