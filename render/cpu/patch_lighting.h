#pragma once

#include "render/cpu/shadow_tracer.h"
#include "render/transfer/transfer.h"

#include <vector>

namespace matchlight {

/// A lamp's direct light on each gather sample, shadows included.
void lightPatches(const Transfer& transfer, const ShadowTracer& tracer, const kernels::Lamp& lamp, float reach,
                  std::vector<float>& light);

} // namespace matchlight
