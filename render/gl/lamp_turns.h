#pragma once

#include "render/gl/compute.h"
#include "render/shading/lamps.h"

namespace matchlight {

class GlSunSheets;
struct Terrain;

/// The parameters that every shader reads. A context has one set.
class LampTurns {
public:
    LampTurns(const GlContext& context, const kernels::Eye& eye, const Terrain* terrain = nullptr);

    /// Calls `work` for each lamp, with its parameters bound, and the terrain's sheets if it casts them.
    void take(std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
              const std::function<void(const kernels::Lamp& lamp, bool last)>& work);

    /// Null unless the lamp whose turn it is has cast them.
    [[nodiscard]] const GlSunSheets* sheets() const { return sheetsCast_ ? sheets_.get() : nullptr; }

private:
    kernels::Eye eye_;
    GlBuffer parameters_;
    std::shared_ptr<GlSunSheets> sheets_;
    bool sheetsCast_ = false;
};

} // namespace matchlight
