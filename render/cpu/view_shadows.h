#pragma once

#include "render/cpu/shadow_tracer.h"
#include "render/view/view.h"

#include <vector>

namespace matchlight {

/// A lamp's visibility from each view sample, by tile. See kernels/view_shadow.glsl.
using Visibility = std::vector<std::vector<float>>;

class ViewShadows {
public:
    /// The references are kept.
    ViewShadows(const View& view, const ShadowTracer& tracer);

    void cast(const kernels::Lamp& lamp, Visibility& visibility);

private:
    const View& view_;
    const ShadowTracer& tracer_;
    Raster<float> shadowImage_;
};

} // namespace matchlight
