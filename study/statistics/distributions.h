#pragma once

// The few distribution functions that the tests need. They keep Boost.Math, which is slow to compile, in one file.
namespace matchlight::statistics {

[[nodiscard]] double normalUpperTail(double z);
[[nodiscard]] double studentUpperTail(double t, double degrees);
[[nodiscard]] double studentQuantile(double probability, double degrees);
[[nodiscard]] double chiSquaredUpperTail(double value, double degrees);
[[nodiscard]] double fisherUpperTail(double f, double effectDegrees, double errorDegrees);
[[nodiscard]] double betaQuantile(double probability, double alpha, double beta);
[[nodiscard]] double binomialProbability(int successes, int trials, double chance);

} // namespace matchlight::statistics
