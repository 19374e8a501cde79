#include "core/image/image_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/image/color.h"
#include "core/image/radiance_formats.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QThread>
#include <stb/stb_image.h>

#include <cstring>
#include <memory>

namespace matchlight {
namespace {

/// Qt takes the first thread that it meets for the main one. Were that a worker, in a command that opens no window, the
/// image plugins would outlive their thread and corrupt the heap at exit.
[[gnu::constructor]] void showQtTheMainThread() {
    QThread::currentThread();
}

/// Qt's own limit may be as low as 128 MiB, which is half of the largest texture.
[[gnu::constructor]] void letQtReadTheLargestTexture() {
    constexpr std::size_t bytesPerDeepPixel = 8;
    QImageReader::setAllocationLimit(int(bytesPerDeepPixel * limits::textureSide * limits::textureSide >> 20));
}

DisplayImage copyOfRgbaPixels(ImageSize size, const void* pixels) {
    DisplayImage image(size);
    std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Rgba8));
    return image;
}

} // namespace

ImageSize checkedImageSize(std::int64_t width, std::int64_t height, int longestSide, std::string_view source) {
    if (width < 1 || height < 1 || width > longestSide || height > longestSide) {
        throw Error("{}: is {}x{} pixels, and each side must be from 1 to {}", source, width, height, longestSide);
    }
    return {int(width), int(height)};
}

bool holdsRadiance(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".pfm" || extension == ".exr";
}

Image loadImage(const std::filesystem::path& path) {
    if (extensionOf(path) == ".exr") {
        return loadExr(path);
    }
    const std::string bytes = readFile(path, limits::imageFileBytes);
    return holdsRadiance(path) ? decodePfm(bytes, path.string()) : decodeSrgb(decodeDisplayImage(bytes, path.string()));
}

void saveImage(const std::filesystem::path& path, const Image& image) {
    if (!holdsRadiance(path)) {
        throw Error("{}: linear radiance is saved as .pfm or .exr", path.string());
    }
    replaceFile(path, extensionOf(path) == ".exr" ? encodeExr(image) : encodePfm(image));
}

void saveImage(const std::filesystem::path& path, const DisplayImage& image) {
    if (extensionOf(path) != ".png") {
        throw Error("{}: a displayed image is saved as .png", path.string());
    }
    replaceFile(path, encodePng(image));
}

std::string encodePng(const DisplayImage& image) {
    const QImage view(reinterpret_cast<const uchar*>(image.pixels.data()), image.size.width, image.size.height,
                      QImage::Format_RGBA8888);
    QBuffer buffer;
    constexpr int quickCompression = 70;
    if (!view.save(&buffer, "png", quickCompression)) {
        throw Error("an image of {}x{} pixels cannot be encoded as PNG", image.size.width, image.size.height);
    }
    return buffer.data().toStdString();
}

DisplayImage decodeDisplayImage(std::string_view bytes, std::string_view source) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    QImageReader reader(&buffer);
    if (const QSize stated = reader.size(); stated.isValid()) {
        static_cast<void>(checkedImageSize(stated.width(), stated.height(), limits::textureSide, source));
    }
    const QImage decoded = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (decoded.isNull()) {
        throw Error("{}: cannot be read as an image: {}", source, reader.errorString().toStdString());
    }
    return copyOfRgbaPixels({decoded.width(), decoded.height()}, decoded.constBits());
}

DisplayImage decodeWithoutPlugins(std::string_view bytes, std::string_view source) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = int(std::min(bytes.size(), limits::imageFileBytes));
    ImageSize size;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) != 0) {
        size = checkedImageSize(size.width, size.height, limits::textureSide, source);
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
            stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, STBI_rgb_alpha), stbi_image_free);
        if (pixels) {
            return copyOfRgbaPixels(size, pixels.get());
        }
    }
    throw Error("{}: cannot be read as an image: {}", source, stbi_failure_reason());
}

DisplayImage decodeTexture(std::string_view bytes, std::string_view name) {
    const std::string extension = extensionOf(name);
    const bool withoutPlugins = extension == ".tga" || extension == ".jpg" || extension == ".jpeg";
    return withoutPlugins ? decodeWithoutPlugins(bytes, name) : decodeDisplayImage(bytes, name);
}

} // namespace matchlight
