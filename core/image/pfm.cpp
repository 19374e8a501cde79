#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/radiance_formats.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace matchlight {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(vec3) == 3 * sizeof(float));

template <typename Number>
Number takePfmNumber(std::string_view& bytes, std::string_view source) {
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
    Number number{};
    const auto [end, fault] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), number);
    if (fault != std::errc()) {
        throw Error("{}: the PFM header must give a width, a height and a scale", source);
    }
    bytes.remove_prefix(std::size_t(end - bytes.data()));
    return number;
}

float takePfmSample(std::string_view& bytes, bool bigEndian) {
    std::array<char, sizeof(float)> sample{};
    bytes.remove_prefix(bytes.copy(sample.data(), sample.size()));
    if (bigEndian) {
        std::ranges::reverse(sample);
    }
    return std::bit_cast<float>(sample);
}

} // namespace

Image decodePfm(std::string_view bytes, std::string_view source) {
    const bool grey = bytes.starts_with("Pf");
    if (!grey && !bytes.starts_with("PF")) {
        throw Error("{}: is not a PFM image, which begins with \"PF\"", source);
    }
    bytes.remove_prefix(2);
    const auto width = takePfmNumber<std::int64_t>(bytes, source);
    const auto height = takePfmNumber<std::int64_t>(bytes, source);
    const bool bigEndian = takePfmNumber<float>(bytes, source) > 0.0f;
    const ImageSize size = checkedImageSize(width, height, limits::imageSide, source);
    const std::size_t sampleBytes = size.pixelCount() * (grey ? 1 : 3) * sizeof(float);
    if (bytes.size() <= sampleBytes) {
        throw Error("{}: is cut short: {}x{} pixels need {} bytes", source, width, height, sampleBytes);
    }
    bytes.remove_prefix(bytes.starts_with("\r\n") && bytes.size() > sampleBytes + 1 ? 2 : 1);

    Image image(size);
    for (int y = size.height - 1; y >= 0; --y) {
        for (int x = 0; x < size.width; ++x) {
            vec3& pixel = image.at(x, y);
            pixel.r = takePfmSample(bytes, bigEndian);
            pixel.g = grey ? pixel.r : takePfmSample(bytes, bigEndian);
            pixel.b = grey ? pixel.r : takePfmSample(bytes, bigEndian);
        }
    }
    return image;
}

std::string encodePfm(const Image& image) {
    std::string bytes = fmt::format("PF\n{} {}\n-1.0\n", image.size.width, image.size.height);
    bytes.reserve(bytes.size() + image.pixels.size() * sizeof(vec3));
    for (int y = image.size.height - 1; y >= 0; --y) {
        bytes.append(reinterpret_cast<const char*>(&image.at(0, y)), image.size.width * sizeof(vec3));
    }
    return bytes;
}

} // namespace matchlight
