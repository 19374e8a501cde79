#pragma once

#include "render/cpu/shadow_tracer.h"
#include "render/view/view.h"

#include <span>
#include <vector>

namespace matchlight {

/// A lamp's visibility from each view sample, by tile. See kernels/view_shadow.glsl.
using Visibility = std::vector<std::vector<float>>;

class ViewShadows {
public:
    /// The references are kept.
    ViewShadows(const View& view, const Occluders& tracer);

    void cast(const kernels::Lamp& lamp, Visibility& visibility);
    /// In these tiles alone.
    void cast(const kernels::Lamp& lamp, std::span<const std::uint32_t> tiles, Visibility& visibility);

private:
    void castIn(const kernels::Lamp& lamp, std::span<const std::uint32_t> tiles, Visibility& visibility);

    const View& view_;
    const Occluders& tracer_;
    Raster<float> shadowImage_;
};

} // namespace matchlight
