#pragma once

#include "render/kernels/kernels.h"
#include "render/view/leaf_finder.h"

#include <array>
#include <cstdint>
#include <vector>

namespace matchlight {

struct ViewPoint;

/// Where a view point looks for indirect light: around its normal, or along its glossy lobe.
[[nodiscard]] Features matteFeatures(const ViewPoint& point);
[[nodiscard]] Features glossFeatures(const ViewPoint& point);

/// The seventh feature of matte light. That of glossy light is the root of alpha, so the two never mix.
inline constexpr float matteMark = 100.0f;

/// The places in view at which indirect light is gathered. They belong to no image size: every pixel blends a few.
struct Receivers {
    static constexpr std::size_t maxCount = 1 << 16; ///< See kernels::packTap.
    static constexpr std::size_t neighbourCount = 32;

    struct Receiver {
        Features centre;
        Features spread; ///< The variance of its Gaussian footprint.
    };
    using Neighbours = std::array<std::uint16_t, neighbourCount>;
    using Taps = std::array<std::uint32_t, kernels::tapsPerSample>;

    std::vector<Receiver> all;
    std::vector<Neighbours> neighbours; ///< Of each receiver, itself included, nearest first.
    LeafFinder finder;

    /// How many standard deviations apart two receivers are, squared.
    [[nodiscard]] float separationOf(std::size_t first, std::size_t second) const;
    [[nodiscard]] float separationOf(std::size_t receiver, const Features& features) const;

    /// Fills in the neighbours.
    void link();

    /// The weights sum to one, and reproduce light that varies linearly with position and direction.
    [[nodiscard]] Taps tapsAt(const Features& features) const {
        return tapsAround(finder.find<1>({features})[0], features);
    }
    /// The same from the neighbours of a given receiver.
    [[nodiscard]] Taps tapsAround(std::size_t home, const Features& features) const;
};

} // namespace matchlight
