#pragma once

#include <cstddef>

/// Compiles a function, and all that it calls, for AVX-512, AVX2 and plain x86-64; the loader picks the best that the
/// machine has. The thread sanitizer cannot run the loader's choosing code.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MATCHLIGHT_VECTORISED [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define MATCHLIGHT_VECTORISED [[gnu::flatten]]
#endif

namespace matchlight {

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
