#pragma once

#include "render/base/lanes.h"

namespace matchlight {

/// Shadow rays that run close together.
struct RayBundle {
    static constexpr std::size_t size = 64;

    VectorLanes<size> origin{};
    VectorLanes<size> span{};
    Lanes<float, size> light{}; ///< What each ray carries; zero for an unused one.
};

/// The boxes round the origins and the ends of the rays that are in use.
struct RayBounds {
    static constexpr float far = 1e37f;

    Bounds origins;
    Bounds ends;

    explicit RayBounds(const RayBundle& bundle) {
        measure(0, bundle.origin.x, bundle.span.x, bundle.light);
        measure(1, bundle.origin.y, bundle.span.y, bundle.light);
        measure(2, bundle.origin.z, bundle.span.z, bundle.light);
    }

private:
    using Floats = Lanes<float, RayBundle::size>;

    void measure(int axis, const Floats& origin, const Floats& span, const Floats& light) {
        float leastOrigin = far;
        float leastEnd = far;
        float mostOrigin = -far;
        float mostEnd = -far;
#pragma omp simd reduction(min : leastOrigin, leastEnd) reduction(max : mostOrigin, mostEnd)
        for (std::size_t lane = 0; lane < RayBundle::size; ++lane) {
            const float unused = light[lane] > 0.0f ? 0.0f : far;
            const float end = origin[lane] + span[lane];
            leastOrigin = origin[lane] + unused < leastOrigin ? origin[lane] + unused : leastOrigin;
            leastEnd = end + unused < leastEnd ? end + unused : leastEnd;
            mostOrigin = origin[lane] - unused > mostOrigin ? origin[lane] - unused : mostOrigin;
            mostEnd = end - unused > mostEnd ? end - unused : mostEnd;
        }
        origins.lower[axis] = leastOrigin;
        origins.upper[axis] = mostOrigin;
        ends.lower[axis] = leastEnd;
        ends.upper[axis] = mostEnd;
    }
};

} // namespace matchlight
