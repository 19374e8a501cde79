#include "core/image/metrics.h"

#include "core/base/error.h"
#include "core/image/color.h"
#include "core/image/metrics/cielab.h"
#include "core/image/metrics/flip.h"
#include "core/image/metrics/ssim.h"

#include <cmath>
#include <numeric>

namespace matchlight {
namespace {

void requireEqualSizes(ImageSize image, ImageSize reference) {
    if (image != reference) {
        throw Error("the image is {}x{} pixels, but the reference is {}x{}", image.width, image.height, reference.width,
                    reference.height);
    }
    if (image.pixelCount() == 0) {
        throw Error("the images have no pixels");
    }
}

Raster<vec3> clippedAndEncoded(const Image& image) {
    Raster<vec3> encoded(image.size);
    forEachRow(0, image.size.height, [&](int y) {
        for (int x = 0; x < image.size.width; ++x) {
            const vec3 linear = clamp(image.at(x, y), 0.0f, 1.0f);
            encoded.at(x, y) = {encodeSrgb(linear.r), encodeSrgb(linear.g), encodeSrgb(linear.b)};
        }
    });
    return encoded;
}

/// The mean of `error(value, referenceValue)` over every pixel and channel.
template <typename ChannelError>
double meanChannelError(const Raster<vec3>& image, const Raster<vec3>& reference, ChannelError error) {
    return meanOverRows(0, image.size.height, [&](int y) {
        glm::dvec3 sum(0.0);
        for (int x = 0; x < image.size.width; ++x) {
            sum += error(glm::dvec3(image.at(x, y)), glm::dvec3(reference.at(x, y)));
        }
        return (sum.r + sum.g + sum.b) / (3.0 * image.size.width);
    });
}

double meanCiede2000(const Image& image, const Image& reference) {
    const auto labOfRow = [](const Image& linear, int y) {
        std::vector<vec3> row(&linear.at(0, y), &linear.at(0, y) + linear.size.width);
        convertToLab(row);
        return row;
    };
    return meanOverRows(0, image.size.height, [&](int y) {
        const std::vector<vec3> first = labOfRow(image, y);
        const std::vector<vec3> second = labOfRow(reference, y);
        return std::inner_product(first.begin(), first.end(), second.begin(), 0.0, std::plus(), ciede2000) /
               image.size.width;
    });
}

} // namespace

ImageMetrics compareImages(const Image& image, const Image& reference, float pixelsPerDegree) {
    requireEqualSizes(image.size, reference.size);
    const Raster<vec3> encodedImage = clippedAndEncoded(image);
    const Raster<vec3> encodedReference = clippedAndEncoded(reference);
    const auto squared = [](glm::dvec3 value, glm::dvec3 wanted) { return (value - wanted) * (value - wanted); };
    const auto relative = [&](glm::dvec3 value, glm::dvec3 wanted) {
        return squared(value, wanted) / (wanted * wanted + 0.01);
    };
    const Plane flip = computeFlip(image, reference, pixelsPerDegree);
    return {.rmse = std::sqrt(meanChannelError(encodedImage, encodedReference, squared)),
            .relMse = meanChannelError(image, reference, relative),
            .ssim = structuralSimilarity(encodedImage, encodedReference),
            .ciede2000 = meanCiede2000(image, reference),
            .flip = std::accumulate(flip.pixels.begin(), flip.pixels.end(), 0.0) / double(flip.pixels.size())};
}

ImageMetrics compareImages(const DisplayImage& image, const DisplayImage& reference, float pixelsPerDegree) {
    return compareImages(decodeSrgb(image), decodeSrgb(reference), pixelsPerDegree);
}

double rootMeanSquareError(const DisplayImage& image, const DisplayImage& reference) {
    requireEqualSizes(image.size, reference.size);
    const auto squaredGap = [](Rgba8 a, Rgba8 b) {
        return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
    };
    const std::int64_t sum = std::inner_product(image.pixels.begin(), image.pixels.end(), reference.pixels.begin(),
                                                std::int64_t(0), std::plus(), squaredGap);
    return std::sqrt(double(sum) / double(3 * image.pixels.size())) / 255.0;
}

Raster<float> flipErrorMap(const Image& image, const Image& reference, float pixelsPerDegree) {
    requireEqualSizes(image.size, reference.size);
    return computeFlip(image, reference, pixelsPerDegree);
}

} // namespace matchlight
