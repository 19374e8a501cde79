#pragma once

#include "render/bake/gather_samples.h"

namespace matchlight {

/// Coarsens the bounce matrix to zones and sums its powers.
[[nodiscard]] FoldedBounces foldBounces(const GatherSamples& samples, const BlockMatrix& bounce);

} // namespace matchlight
