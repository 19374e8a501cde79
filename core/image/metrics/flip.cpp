#include "core/image/metrics/flip.h"

#include "core/image/metrics/cielab.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace matchlight {
namespace {

/// An image in the opponent space YCxCz, without the scales that the filters would only carry through.
struct OpponentPlanes {
    Plane luminance;
    Plane redGreen;
    Plane blueYellow;

    explicit OpponentPlanes(const Image& image) : luminance(image.size), redGreen(image.size), blueYellow(image.size) {
        forEachRow(0, image.size.height, [&](int y) {
            for (int x = 0; x < image.size.width; ++x) {
                const vec3 xyz = relativeXyzOf(clamp(image.at(x, y), 0.0f, 1.0f));
                luminance.at(x, y) = xyz.y;
                redGreen.at(x, y) = xyz.x - xyz.y;
                blueYellow.at(x, y) = xyz.y - xyz.z;
            }
        });
    }
};

/// One term, a sqrt(pi / b) exp(-pi² x² / b) with x in degrees, of the eye's contrast sensitivity.
struct SensitivityTerm {
    Taps taps;
    float mass = 0.0f; ///< Its sum over the square of pixels, before it was normalised.

    SensitivityTerm(float a, float b, float pixelsPerDegree) {
        constexpr float pi = std::numbers::pi_v<float>;
        const auto sigmaOf = [&](float width) { return pixelsPerDegree * std::sqrt(width / 2.0f) / pi; };
        // All terms reach three sigmas of the widest, but past six of its own a term adds nothing.
        taps = gaussianTaps(sigmaOf(b), int(std::ceil(std::min(3.0f * sigmaOf(0.04f), 6.0f * sigmaOf(b)))));
        const float peak = taps[taps.size() / 2];
        mass = a * std::sqrt(pi / b) / (peak * peak);
    }

    [[nodiscard]] std::vector<float> blur(const Plane& plane, int y) const { return filteredRow(plane, y, taps, taps); }
};

/// Colours as the eye resolves them.
struct ColorPipeline {
    SensitivityTerm luminance;
    SensitivityTerm redGreen;
    SensitivityTerm wideBlueYellow;
    SensitivityTerm narrowBlueYellow;
    glm::mat3 rgbFromXyz =
        inverse(glm::mat3(relativeXyzOf({1, 0, 0}), relativeXyzOf({0, 1, 0}), relativeXyzOf({0, 0, 1})));

    explicit ColorPipeline(float pixelsPerDegree)
        : luminance(1.0f, 0.0047f, pixelsPerDegree), redGreen(1.0f, 0.0053f, pixelsPerDegree),
          wideBlueYellow(34.1f, 0.04f, pixelsPerDegree), narrowBlueYellow(13.5f, 0.025f, pixelsPerDegree) {}

    [[nodiscard]] std::vector<vec3> labOfRow(const OpponentPlanes& planes, int y) const {
        const std::vector<float> grey = luminance.blur(planes.luminance, y);
        const std::vector<float> red = redGreen.blur(planes.redGreen, y);
        const std::vector<float> wide = wideBlueYellow.blur(planes.blueYellow, y);
        const std::vector<float> narrow = narrowBlueYellow.blur(planes.blueYellow, y);
        const float wideShare = wideBlueYellow.mass / (wideBlueYellow.mass + narrowBlueYellow.mass);
        std::vector<vec3> colors(grey.size());
        for (std::size_t x = 0; x < colors.size(); ++x) {
            colors[x] = rgbFromXyz * vec3(grey[x] + red[x], grey[x], grey[x] - glm::mix(narrow[x], wide[x], wideShare));
        }
        convertToLab(colors);
        return colors;
    }
};

/// The HyAB distance after Hunt's adjustment, compressed.
float flipColorDistance(vec3 firstLab, vec3 secondLab) {
    const auto chromaOf = [](vec3 lab) { return 0.01f * lab.x * vec2(lab.y, lab.z); };
    return std::pow(std::abs(firstLab.x - secondLab.x) + distance(chromaOf(firstLab), chromaOf(secondLab)), 0.7f);
}

float largestFlipColorDistance() {
    std::array greenAndBlue{vec3(0, 1, 0), vec3(0, 0, 1)};
    convertToLab(greenAndBlue);
    return flipColorDistance(greenAndBlue[0], greenAndBlue[1]);
}

/// Gives the lower 40% of the distances 95% of the scale.
float flipColorError(float shareOfLargest) {
    return shareOfLargest < 0.4f ? shareOfLargest * (0.95f / 0.4f) : 0.95f + (shareOfLargest - 0.4f) * (0.05f / 0.6f);
}

/// Edges and points, by a Gaussian's first and second derivatives.
struct FeaturePipeline {
    Taps smooth;
    Taps edge;
    Taps point;

    explicit FeaturePipeline(float pixelsPerDegree) {
        const float sigma = 0.5f * 0.082f * pixelsPerDegree;
        const int radius = int(std::ceil(3.0f * sigma));
        smooth = gaussianTaps(sigma, radius);
        for (int x = -radius; x <= radius; ++x) {
            edge.push_back(-float(x) * smooth[x + radius]);
            point.push_back((float(x * x) / (sigma * sigma) - 1.0f) * smooth[x + radius]);
        }
        balance(edge);
        balance(point);
    }

    /// Scales the positive taps to sum to 1, and the negative ones to -1.
    static void balance(Taps& taps) {
        vec2 totals(std::numeric_limits<float>::min());
        for (const float tap : taps) {
            totals[tap > 0.0f ? 0 : 1] += std::abs(tap);
        }
        for (float& tap : taps) {
            tap /= totals[tap > 0.0f ? 0 : 1];
        }
    }

    [[nodiscard]] std::vector<float> strength(const Taps& feature, const Plane& luminance, int y) const {
        std::vector<float> row = filteredRow(luminance, y, feature, smooth);
        std::ranges::transform(row, filteredRow(luminance, y, smooth, feature), row.begin(),
                               [](float across, float down) { return length(vec2(across, down)); });
        return row;
    }

    [[nodiscard]] std::vector<float> errorOfRow(const Plane& first, const Plane& second, int y) const {
        const std::array edges{strength(edge, first, y), strength(edge, second, y)};
        const std::array points{strength(point, first, y), strength(point, second, y)};
        std::vector<float> errors(first.size.width);
        for (std::size_t x = 0; x < errors.size(); ++x) {
            const float gap = std::max(std::abs(edges[0][x] - edges[1][x]), std::abs(points[0][x] - points[1][x]));
            errors[x] = std::sqrt(gap / std::numbers::sqrt2_v<float>);
        }
        return errors;
    }
};

} // namespace

Plane computeFlip(const Image& image, const Image& reference, float pixelsPerDegree) {
    const OpponentPlanes first(image);
    const OpponentPlanes second(reference);
    const ColorPipeline colors(pixelsPerDegree);
    const FeaturePipeline features(pixelsPerDegree);
    const float largestDistance = largestFlipColorDistance();

    Plane errors(image.size);
    forEachRow(0, image.size.height, [&](int y) {
        const std::vector<vec3> firstLab = colors.labOfRow(first, y);
        const std::vector<vec3> secondLab = colors.labOfRow(second, y);
        const std::vector<float> featureErrors = features.errorOfRow(first.luminance, second.luminance, y);
        for (int x = 0; x < image.size.width; ++x) {
            const float colorError = flipColorError(flipColorDistance(firstLab[x], secondLab[x]) / largestDistance);
            errors.at(x, y) = std::pow(colorError, 1.0f - featureErrors[x]);
        }
    });
    return errors;
}

} // namespace matchlight
