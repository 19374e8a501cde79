#pragma once

#include "core/base/vectors.h"

#include <array>
#include <cstddef>
#include <cstring>

/// Compiles a function, and all that it calls, for AVX-512, AVX2 and plain x86-64; the loader picks the best that the
/// machine has. The thread sanitizer cannot run the loader's choosing code, and either sanitizer would swell the
/// copies.
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
#define MATCHLIGHT_VECTORISED
#elif defined(__x86_64__) && !defined(__clang__)
#define MATCHLIGHT_VECTORISED [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define MATCHLIGHT_VECTORISED [[gnu::flatten]]
#endif

namespace matchlight {

template <typename Value, std::size_t Count>
struct alignas(64) Lanes : std::array<Value, Count> {};

/// Vectors stored by component, as vector registers want them.
template <std::size_t Count>
struct VectorLanes {
    Lanes<float, Count> x;
    Lanes<float, Count> y;
    Lanes<float, Count> z;

    [[nodiscard]] vec3 operator[](std::size_t lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(std::size_t lane, vec3 value) {
        x[lane] = value.x;
        y[lane] = value.y;
        z[lane] = value.z;
    }
};

/// For each lane, its bit of a mask.
template <std::size_t Count, std::size_t LanesPerBit = 1>
constexpr Lanes<unsigned, Count> laneBits = [] {
    Lanes<unsigned, Count> bits{};
    for (std::size_t lane = 0; lane < Count; ++lane) {
        bits[lane] = 1U << (lane / LanesPerBit);
    }
    return bits;
}();

/// A colour in one register. Scattered colours are read faster whole than gathered lane by lane.
using Quad [[gnu::vector_size(16)]] = float;

[[gnu::always_inline]] inline Quad quadAt(const vec4& color) {
    Quad quad;
    std::memcpy(&quad, &color, sizeof quad);
    return quad;
}

/// Asks for memory that will soon be read. It need not all exist. A locality of 0 is for what is read only once.
template <int Locality = 3>
[[gnu::always_inline]] inline void prefetchBytes(const void* start, std::size_t count) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < count; offset += cacheLine) {
        __builtin_prefetch(static_cast<const char*>(start) + offset, 0, Locality);
    }
}

/// A loop whose turns are independent, to be run side by side in vector registers.
template <typename Body>
[[gnu::always_inline]] inline void forEachLane(std::size_t count, Body body) {
#pragma omp simd
    for (std::size_t lane = 0; lane < count; ++lane) {
        body(lane);
    }
}

/// The same, joining the bits that the turns return.
template <typename Body>
[[gnu::always_inline]] inline unsigned joinLanes(std::size_t count, Body body) {
    unsigned bits = 0;
    // Unrolling it first would leave no loop to vectorise.
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < count; ++lane) {
        bits |= body(lane);
    }
    return bits;
}

} // namespace matchlight
