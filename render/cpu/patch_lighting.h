#pragma once

#include "render/cpu/shadow_tracer.h"

#include <span>
#include <vector>

namespace matchlight {

class PatchLighting {
public:
    /// The spans and the reference are kept. See Transfer::points and Stage::reach.
    PatchLighting(std::span<const kernels::Patch> patches, std::span<const kernels::PatchPoint> points,
                  const ShadowTracer& tracer, float reach);

    /// A lamp's direct light on each gather sample, shadows included.
    void light(const kernels::Lamp& lamp, std::vector<float>& light) const;

private:
    std::span<const kernels::Patch> patches_;
    std::span<const kernels::PatchPoint> points_;
    const ShadowTracer& tracer_;
    float reach_;
    std::vector<std::uint32_t> order_; ///< By place alone, which makes tighter bundles than the hierarchy's order.
};

} // namespace matchlight
