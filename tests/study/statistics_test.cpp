#include "study/statistics/tests.h"

#include <gtest/gtest.h>

// Values that are not from a named book were computed with R 4.2.
namespace matchlight::statistics {
namespace {

const Sample ratingsBefore{4, 5, 3, 6, 5, 4, 7, 2, 5, 6};
const Sample ratingsAfter{3, 5, 1, 4, 6, 2, 4, 2, 3, 3};
const Sample ratingChanges{1, 0, 2, 2, -1, 2, 3, 0, 2, 3};
const Sample firstGroup{1.83, 0.5, 1.62, 2.48, 1.68, 1.88, 1.55};
const Sample secondGroup{0.878, 0.647, 0.598, 2.05, 1.06, 1.29, 1.07, 3.14, 1.28};

/// Each to six significant digits: the statistic, any degrees of freedom, p, and any interval.
testing::AssertionResult gives(const std::optional<TestResult>& result, const Sample& expected) {
    if (!result) {
        return testing::AssertionFailure() << "there is no result";
    }
    Sample found{result->statistic.value};
    found.insert(found.end(), result->degreesOfFreedom.begin(), result->degreesOfFreedom.end());
    found.push_back(result->p);
    if (result->estimate) {
        found.insert(found.end(), {result->estimate->lower, result->estimate->upper});
    }
    found.resize(expected.size());
    const bool agree =
        std::ranges::equal(found, expected, [](double a, double b) { return std::abs(a - b) <= 1e-6 * std::abs(b); });
    return agree ? testing::AssertionSuccess() : testing::AssertionFailure() << testing::PrintToString(found);
}

TEST(Statistics, TTests) {
    EXPECT_TRUE(gives(pairedT(ratingChanges), {3.279649, 9, 0.009534613, 0.43434178, 2.3656582}));
    EXPECT_TRUE(gives(welchT(firstGroup, secondGroup), {0.89961543, 13.985463, 0.3835536, -0.43439947, 1.0619868}));
    EXPECT_TRUE(gives(pairedEquivalence(ratingChanges, 2.5), {2.5768671, 9, 0.014924817, 0.61749001, 2.18251}));
    EXPECT_TRUE(gives(welchEquivalence(firstGroup, secondGroup, 1.0), {1.9672859, 13.985463, 0.034655245}));
}

TEST(Statistics, RankTestsExactAndWithTies) {
    const Sample darwinsMaize{6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75};
    EXPECT_TRUE(gives(wilcoxonSignedRank(darwinsMaize), {96, 0.041259765625}));
    EXPECT_TRUE(gives(wilcoxonSignedRank(ratingChanges), {34.5, 0.022957512}));
    EXPECT_TRUE(gives(mannWhitney(firstGroup, secondGroup), {43, 0.25227273}));
    EXPECT_TRUE(gives(mannWhitney(ratingsBefore, ratingsAfter), {75, 0.060235725}));
}

TEST(Statistics, FriedmanOnHollanderAndWolfesRoundingTimes) {
    const Subjects players{{5.40, 5.50, 5.55}, {5.85, 5.70, 5.75}, {5.20, 5.60, 5.50}, {5.55, 5.50, 5.40},
                           {5.90, 5.85, 5.70}, {5.45, 5.55, 5.60}, {5.40, 5.40, 5.35}, {5.45, 5.50, 5.35},
                           {5.25, 5.15, 5.00}, {5.85, 5.80, 5.70}, {5.25, 5.20, 5.10}, {5.65, 5.55, 5.45},
                           {5.60, 5.35, 5.45}, {5.05, 5.00, 4.95}, {5.50, 5.50, 5.40}, {5.45, 5.55, 5.50},
                           {5.55, 5.55, 5.35}, {5.45, 5.50, 5.55}, {5.50, 5.45, 5.25}, {5.65, 5.60, 5.40},
                           {5.70, 5.65, 5.55}, {6.30, 6.30, 6.25}};
    EXPECT_TRUE(gives(friedman(players), {11.142857, 2}));
    EXPECT_NEAR(friedman(players).value().p, 0.003805, 1e-6);
}

TEST(Statistics, AnovaOnMaxwellAndDelaneysReactionTimes) {
    const Subjects subjects{{420, 420, 480, 480, 600, 780}, {420, 480, 480, 360, 480, 600},
                            {480, 480, 540, 660, 780, 780}, {420, 540, 540, 480, 780, 900},
                            {540, 660, 540, 480, 660, 720}, {360, 420, 360, 360, 480, 540},
                            {480, 480, 600, 540, 720, 840}, {480, 600, 660, 540, 720, 900},
                            {540, 600, 540, 480, 720, 780}, {480, 420, 540, 540, 660, 780}};
    const auto [noise, angle, interaction] = repeatedMeasuresAnova(subjects, 2);
    EXPECT_NEAR(noise.value().statistic.value, 33.77, 0.005);
    EXPECT_EQ(noise.value().degreesOfFreedom, (Sample{1, 9}));
    EXPECT_NEAR(angle.value().statistic.value, 40.72, 0.005);
    EXPECT_NEAR(angle.value().p, 3.401704843e-7, 1e-14);
    EXPECT_NEAR(interaction.value().statistic.value, 45.31, 0.005);
    EXPECT_NEAR(interaction.value().p, 3.453930861e-7, 1e-14);
    const TestResult oneWay = repeatedMeasuresAnova(subjects).value();
    EXPECT_NEAR(oneWay.degreesOfFreedom.at(0), 5 * 0.4855, 1e-3);
    EXPECT_NEAR(oneWay.p, 2.531991886e-8, 1e-15);
}

TEST(Statistics, BinomialAndHolm) {
    EXPECT_TRUE(gives(binomialTest(13, 20, 0.3), {13, 0.0020768023, 0.40781147, 0.8460908}));
    EXPECT_TRUE(gives(binomialTest(0, 6, 0.5), {0, 0.03125, 0, 0.45925813}));
    EXPECT_TRUE(std::ranges::equal(holm({0.01, 0.04, 0.03, 0.005, 0.6}), Sample{0.04, 0.09, 0.09, 0.025, 0.6},
                                   [](double a, double b) { return std::abs(a - b) < 1e-12; }));
}

TEST(Statistics, DataWithoutVariationIsNotTested) {
    const Sample same(8, 0.1);
    EXPECT_FALSE(pairedT(same) || welchT(same, same) || pairedEquivalence(same, 1.0) || mannWhitney(same, same));
    EXPECT_FALSE(wilcoxonSignedRank(Sample(8, 0.0)) || friedman({same, same}) || repeatedMeasuresAnova({same, same}));
}

} // namespace
} // namespace matchlight::statistics
