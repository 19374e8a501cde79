#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace matchlight {

/// SplitMix64 with its own distributions, since the standard library's differ between systems and a logged seed
/// must give the same order everywhere.
class SeededRandom {
public:
    /// Each stream of a seed is unrelated to the others.
    explicit SeededRandom(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) { state_ = next() ^ stream; }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }
    /// From 0 up to, but not including, 1.
    double uniform() { return double(next() >> 11U) * 0x1p-53; }
    std::size_t below(std::size_t count) { return std::size_t(uniform() * double(count)); }
    double normal() {
        const double radius = std::sqrt(-2.0 * std::log(1.0 - uniform()));
        return radius * std::cos(2.0 * std::numbers::pi * uniform());
    }

    template <typename Value>
    void shuffle(std::vector<Value>& values) {
        for (std::size_t count = values.size(); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }
    /// The numbers 1 to `count` in random order.
    std::vector<int> order(std::size_t count) {
        std::vector<int> numbers;
        while (numbers.size() < count) {
            numbers.push_back(int(numbers.size()) + 1);
        }
        shuffle(numbers);
        return numbers;
    }

private:
    std::uint64_t state_;
};

} // namespace matchlight
