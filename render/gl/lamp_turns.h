#pragma once

#include "render/gl/compute.h"
#include "render/shading/lamps.h"

namespace matchlight {

/// The parameters that every shader reads. A context has one set.
class LampTurns {
public:
    LampTurns(const GlContext& context, const kernels::Eye& eye);

    /// Calls `work` for each lamp, with its parameters bound.
    void take(std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
              const std::function<void(const kernels::Lamp& lamp, bool last)>& work);

private:
    kernels::Eye eye_;
    GlBuffer parameters_;
};

} // namespace matchlight
