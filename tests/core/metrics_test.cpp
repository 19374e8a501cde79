#include "core/image/metrics.h"

#include "core/image/metrics/cielab.h"
#include "tests/support/errors.h"

#include <array>
#include <cmath>
#include <random>

namespace matchlight {
namespace {

constexpr ImageSize oracleSize{64, 64};

Image verticalStep(int edge) {
    Image image(oracleSize, vec3(0.8f));
    for (int y = 0; y < oracleSize.height; ++y) {
        std::fill_n(&image.at(0, y), edge, vec3(0.05f));
    }
    return image;
}

DisplayImage noiseImage(ImageSize size, unsigned seed) {
    std::mt19937 random(seed);
    DisplayImage image(size);
    for (Rgba8& pixel : image.pixels) {
        pixel = {std::uint8_t(random()), std::uint8_t(random()), std::uint8_t(random())};
    }
    return image;
}

/// Wang et al.'s definition, term by term, for the window centred on one pixel.
double ssimByDefinition(const DisplayImage& first, const DisplayImage& second, ivec2 centre,
                        std::uint8_t Rgba8::*channel) {
    const auto mean = [&](auto term) {
        glm::dvec2 sum(0.0);
        for (int y = -5; y <= 5; ++y) {
            for (int x = -5; x <= 5; ++x) {
                const double a = first.at(centre.x + x, centre.y + y).*channel;
                const double b = second.at(centre.x + x, centre.y + y).*channel;
                sum += std::exp(-(x * x + y * y) / 4.5) * glm::dvec2(term(a, b), 1.0);
            }
        }
        return sum.x / sum.y;
    };
    const double meanA = mean([](double a, double) { return a; });
    const double meanB = mean([](double, double b) { return b; });
    const double variances = mean([&](double a, double b) { return std::pow(a - meanA, 2) + std::pow(b - meanB, 2); });
    const double covariance = mean([&](double a, double b) { return (a - meanA) * (b - meanB); });
    return (2 * meanA * meanB + 6.5025) * (2 * covariance + 58.5225) /
           ((meanA * meanA + meanB * meanB + 6.5025) * (variances + 58.5225));
}

TEST(Metrics, Ciede2000MatchesSharmaWuAndDalal) {
    struct Row {
        glm::dvec3 first;
        glm::dvec3 second;
        double difference;
    };
    for (const Row& row :
         {Row{{50, 2.6772, -79.7751}, {50, 0, -82.7485}, 2.0425}, Row{{50, 0, 0}, {50, -1, 2}, 2.3669},
          Row{{50, 2.49, -0.001}, {50, -2.49, 0.0009}, 7.1792}, Row{{50, 2.49, -0.001}, {50, -2.49, 0.0011}, 7.2195},
          Row{{50, -0.001, 2.49}, {50, 0.0011, -2.49}, 4.7461}, Row{{50, 2.5, 0}, {73, 25, -18}, 27.1492},
          Row{{22.7233, 20.0904, -46.694}, {23.0331, 14.973, -42.5619}, 2.0373},
          Row{{2.0776, 0.0795, -1.135}, {0.9033, -0.0636, -0.5514}, 0.9082}}) {
        EXPECT_NEAR(ciede2000(row.first, row.second), row.difference, 1e-4);
        EXPECT_NEAR(ciede2000(row.second, row.first), row.difference, 1e-4);
    }
}

TEST(Metrics, LabOfRedWhiteAndADarkGrey) {
    std::array colors{vec3(1, 0, 0), vec3(1.0f), vec3(0.005f)};
    convertToLab(colors);
    EXPECT_LT(distance(colors[0], vec3(53.24f, 80.09f, 67.20f)), 0.03f);
    EXPECT_LT(distance(colors[1], vec3(100.0f, 0.0f, 0.0f)), 1e-3f);
    EXPECT_LT(distance(colors[2], vec3(0.005f * 903.296f, 0.0f, 0.0f)), 1e-3f);
}

TEST(Metrics, FlipMatchesTheReferenceImplementation) {
    const auto expectFlip = [](const Image& reference, const Image& image, double at67, double at44) {
        EXPECT_NEAR(compareImages(image, reference).flip, at67, 2e-4);
        EXPECT_NEAR(compareImages(image, reference, 44.0f).flip, at44, 2e-4);
    };
    expectFlip(Image(oracleSize, vec3(0.0f)), Image(oracleSize, vec3(1.0f)), 0.967345, 0.967345);
    expectFlip(Image(oracleSize, vec3(0.18f)), Image(oracleSize, vec3(0.36f)), 0.418571, 0.418570);
    expectFlip(Image(oracleSize, {1, 0, 0}), Image(oracleSize, {0, 1, 0}), 0.986630, 0.986630);
    expectFlip(verticalStep(32), verticalStep(34), 0.065230, 0.057320);
}

TEST(Metrics, ConstantImagesHaveClosedForms) {
    const DisplayImage dark(oracleSize, {100, 100, 100});
    const DisplayImage light(oracleSize, {120, 120, 120});
    EXPECT_NEAR(compareImages(dark, light).ssim, 0.983611, 1e-5);
    EXPECT_NEAR(compareImages(dark, light).rmse, 20.0 / 255.0, 1e-6);
    EXPECT_DOUBLE_EQ(rootMeanSquareError(dark, light), 20.0 / 255.0);
}

TEST(Metrics, SsimOfNoiseMatchesItsDefinition) {
    const DisplayImage first = noiseImage({12, 11}, 1);
    const DisplayImage second = noiseImage({12, 11}, 2);
    double expected = 0.0;
    for (const auto channel : {&Rgba8::r, &Rgba8::g, &Rgba8::b}) {
        expected += ssimByDefinition(first, second, {5, 5}, channel) + ssimByDefinition(first, second, {6, 5}, channel);
    }
    EXPECT_NEAR(compareImages(first, second).ssim, expected / 6.0, 1e-5);
}

TEST(Metrics, OnlyRelativeErrorSeesPastWhite) {
    const ImageMetrics metrics = compareImages(Image({3, 2}, vec3(5.0f)), Image({3, 2}, vec3(2.0f)));
    EXPECT_NEAR(metrics.relMse, 9.0 / 4.01, 1e-9);
    EXPECT_EQ(metrics.rmse + metrics.ciede2000 + metrics.flip, 0.0);
}

TEST(Metrics, AnImageOfAnySizeEqualsItself) {
    for (const ImageSize size : {ImageSize{1, 1}, ImageSize{3, 40}, ImageSize{37, 23}}) {
        const ImageMetrics metrics = compareImages(noiseImage(size, 7), noiseImage(size, 7));
        EXPECT_EQ(metrics.rmse + metrics.relMse + metrics.ciede2000 + metrics.flip, 0.0);
        EXPECT_EQ(metrics.ssim, 1.0);
    }
}

TEST(Metrics, UnequalSizesAreRefused) {
    EXPECT_TRUE(failsWith([] { return compareImages(Image({4, 3}), Image({3, 4})); }, {"4x3", "3x4"}));
}

} // namespace
} // namespace matchlight
