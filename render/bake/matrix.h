#pragma once

#include "render/bake/gather_samples.h"

#include <functional>
#include <vector>

namespace matchlight {

struct MatrixPlan {
    std::vector<std::uint32_t> rayCounts; ///< Of each row. Multiples of raysPerPacket, with few different values.
    std::function<RowGazes(std::size_t row)> gazesOf;
    std::uint32_t columnsPerBlock; ///< On average.
};

/// Traces the rows and compresses them, block by block.
[[nodiscard]] BlockMatrix bakeMatrix(const Stage& stage, const GatherSamples& samples, const MatrixPlan& plan,
                                     const Phase& phase);

} // namespace matchlight
