#include "study/statistics/distributions.h"

#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace matchlight::statistics {

double normalUpperTail(double z) {
    return cdf(complement(boost::math::normal(), z));
}

double studentUpperTail(double t, double degrees) {
    return cdf(complement(boost::math::students_t(degrees), t));
}

double studentQuantile(double probability, double degrees) {
    return quantile(boost::math::students_t(degrees), probability);
}

double chiSquaredUpperTail(double value, double degrees) {
    return cdf(complement(boost::math::chi_squared(degrees), value));
}

double fisherUpperTail(double f, double effectDegrees, double errorDegrees) {
    return cdf(complement(boost::math::fisher_f(effectDegrees, errorDegrees), f));
}

double betaQuantile(double probability, double alpha, double beta) {
    return boost::math::ibeta_inv(alpha, beta, probability);
}

double binomialProbability(int successes, int trials, double chance) {
    return pdf(boost::math::binomial(trials, chance), successes);
}

} // namespace matchlight::statistics
