#include "render/gl/gl_patches.h"

#include "render/gl/parameters.h"

namespace matchlight {

GlPatches::GlPatches(const GlContext& context, const std::vector<kernels::Patch>& patches,
                     const std::vector<kernels::PatchPoint>& points)
    : count_(patches.size()), pointsPerPatch_(points.size() / patches.size()), patches_(context, patches),
      points_(context, points), direct_(context, count_ * sizeof(vec4)), light_(context, "light_patches") {}

void GlPatches::light(const GlShadowTree& tree) const {
    light_.start(std::size_t(count_) * kernels::threadsPerPatch,
                 {tree.nodes, tree.triangles, tree.veils, tree.maskWords, patches_, points_, direct_},
                 {count_, pointsPerPatch_, 0, 0});
}

} // namespace matchlight
