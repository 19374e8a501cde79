#pragma once

#include "render/cpu/shadow_tracer.h"
#include "render/transfer/transfer.h"

#include <vector>

namespace matchlight {

class PatchLighting {
public:
    /// The references are kept. See Stage::reach.
    PatchLighting(const Transfer& transfer, const ShadowTracer& tracer, float reach);

    /// A lamp's direct light on each gather sample, shadows included.
    void light(const kernels::Lamp& lamp, std::vector<float>& light) const;

private:
    const Transfer& transfer_;
    const ShadowTracer& tracer_;
    float reach_;
    std::vector<std::uint32_t> order_; ///< By place alone, which makes tighter bundles than the hierarchy's order.
};

} // namespace matchlight
