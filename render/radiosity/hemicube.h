#pragma once

#include "render/kernels/kernels.h"

#include <cstdint>
#include <vector>

namespace matchlight {

/// The pixels of hemicubes of several resolutions, end to end. In each, the form factors sum to one.
struct Hemicubes {
    struct Resolution {
        std::uint32_t firstPixel;
        std::uint32_t pixelCount;
    };

    std::vector<kernels::HemicubePixel> pixels; ///< Those of a ray packet lie side by side.
    std::vector<Resolution> resolutions;        ///< Coarsest first.

    [[nodiscard]] static const Hemicubes& table();

    /// The finest that has no more than this many pixels, or else the coarsest.
    [[nodiscard]] Resolution within(double rays) const;
};

} // namespace matchlight
