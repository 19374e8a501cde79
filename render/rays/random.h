#pragma once

#include "core/base/vectors.h"

#include <cstdint>

namespace matchlight {

/// SplitMix64. Each piece of work seeds its own from its index, so results do not depend on the threads.
class Random {
public:
    explicit Random(std::uint64_t index, std::uint64_t purpose = 0) : state_(mixed(index + mixed(purpose + step))) {}

    std::uint32_t bits() { return std::uint32_t(mixed(state_ += step) >> 32); }
    /// From 0 up to but not including 1.
    float share() { return float(bits() >> 8) * 0x1p-24f; }
    vec2 point() { return {share(), share()}; }
    std::uint32_t below(std::size_t count) { return std::uint32_t((std::uint64_t(bits()) * count) >> 32); }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15ULL;

    static std::uint64_t mixed(std::uint64_t z) {
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

} // namespace matchlight
