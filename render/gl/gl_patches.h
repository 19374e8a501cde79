#pragma once

#include "render/gl/gl_shadow_tree.h"

namespace matchlight {

/// Patches of surface on the GPU, and their direct light. See PatchLighting.
class GlPatches {
public:
    GlPatches(const GlContext& context, const std::vector<kernels::Patch>& patches,
              const std::vector<kernels::PatchPoint>& points);

    /// Adds the light of the lamp whose turn it is. These are few and slow rays, so they are only started.
    void light(const GlShadowTree& tree) const;

    [[nodiscard]] const GlBuffer& patches() const { return patches_; }
    [[nodiscard]] const GlBuffer& points() const { return points_; }
    [[nodiscard]] const GlBuffer& direct() const { return direct_; }

private:
    std::uint32_t count_;
    std::uint32_t pointsPerPatch_;
    GlBuffer patches_, points_, direct_;
    ComputeShader light_;
};

} // namespace matchlight
