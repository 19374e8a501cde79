#pragma once

#include "render/base/parallel.h"
#include "render/probes/probe_kernels.h"

#include <vector>

namespace matchlight {

class Stage;

/// A probe that knows the walls around it.
[[nodiscard]] kernels::Probe probeAt(const Stage& stage, vec3 position, float margin);

/// Adds probes where the net so far estimates some trial lights worst, until it is good or there are `most`. All lie
/// in the air that the camera looks through, since a prop shows nowhere else, and so none is inside anything.
[[nodiscard]] std::vector<kernels::Probe> placeProbes(const Stage& stage, float aspect, std::size_t most,
                                                      const Phase& phase);

} // namespace matchlight
