#include "core/base/error.h"
#include "core/terrain/formats/formats.h"

#include <QBuffer>
#include <QImage>
#include <stb/stb_image.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <memory>

namespace matchlight {

DecodedGrid decodePngGrid(std::string_view bytes, std::string_view source) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = int(std::min<std::size_t>(bytes.size(), INT_MAX));
    ImageSize size;
    if (!bytes.starts_with("\x89PNG") || stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) == 0) {
        throw Error("{}: cannot be read as a PNG", source);
    }
    size = checkedGridSize(size.width, size.height, source);
    if (stbi_is_16_bit_from_memory(data, length) == 0) {
        throw Error("{}: is a picture of 8 bits or fewer, and a grid of heights needs 16", source);
    }
    const std::unique_ptr<stbi_us[], decltype(&stbi_image_free)> pixels(
        stbi_load_16_from_memory(data, length, &size.width, &size.height, nullptr, STBI_grey_alpha), stbi_image_free);
    if (!pixels) {
        throw Error("{}: is damaged or cut short ({})", source, stbi_failure_reason());
    }
    DecodedGrid decoded{{Raster<float>(size)}};
    for (std::size_t i = 0; i < size.pixelCount(); ++i) {
        decoded.grid.values.pixels[i] = pixels[2 * i + 1] == 0 ? noData : float(pixels[2 * i]);
    }
    return decoded;
}

std::string encodePngGrid(const Grid& grid) {
    const auto [columns, rows] = grid.values.size;
    const bool hasGaps = std::ranges::any_of(grid.values.pixels, [](float value) { return std::isnan(value); });
    QImage image(columns, rows, hasGaps ? QImage::Format_RGBA64 : QImage::Format_Grayscale16);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const float value = grid.values.at(x, y);
            const auto grey = quint16(std::isnan(value) ? 0 : std::lround(65535.0f * std::clamp(value, 0.0f, 1.0f)));
            if (hasGaps) {
                reinterpret_cast<QRgba64*>(image.scanLine(y))[x] =
                    qRgba64(grey, grey, grey, std::isnan(value) ? 0 : 65535);
            } else {
                reinterpret_cast<quint16*>(image.scanLine(y))[x] = grey;
            }
        }
    }
    QBuffer buffer;
    if (!image.save(&buffer, "png", 70)) {
        throw Error("a grid of {} by {} cells cannot be encoded as PNG", columns, rows);
    }
    return buffer.data().toStdString();
}

} // namespace matchlight
