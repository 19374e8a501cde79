#pragma once

#include "render/gl/gl_shadow_tree.h"

namespace matchlight {

/// View samples whose shadows are wanted, and where those go.
struct ShadowTarget {
    const GlBuffer& samples;
    std::uint32_t count;
    const GlBuffer& visibility;
    const GlBuffer& image; ///< See kernels::placeInShadowImage.
};

/// The steps of kernels/view_shadow.glsl, for the lamp whose turn it is. Steps for different targets can overlap.
class GlShadowPasses {
public:
    /// With the buffer of shaders/props.glsl, the passes trace a tree of props. It must outlive this.
    explicit GlShadowPasses(const GlContext& context, const GlBuffer* props = nullptr)
        : first_(context, props != nullptr ? "prop_first_shadows" : "first_shadows"),
          second_(context, props != nullptr ? "prop_second_shadows" : "second_shadows"),
          smooth_(context, "smooth_shadows"), props_(props) {}

    [[nodiscard]] static std::uint32_t stepCount(bool soft) { return soft ? 4 : 2; }

    void start(std::uint32_t step, const GlShadowTree& tree, const ShadowTarget& target) const {
        const ComputeShader& pass = step == 0 ? first_ : step == 1 ? second_ : smooth_;
        pass.start(target.count,
                   {tree.nodes, tree.triangles, tree.veils, tree.maskWords, target.samples, target.visibility,
                    target.image, props_ != nullptr ? *props_ : tree.nodes},
                   {target.count, step % 2, 0, 0});
    }
    void wait() const { first_.wait(); }

private:
    ComputeShader first_, second_, smooth_;
    const GlBuffer* props_;
};

} // namespace matchlight
