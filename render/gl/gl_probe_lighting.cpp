#include "render/gl/gl_probe_lighting.h"

namespace matchlight {

GlProbeLighting::GlProbeLighting(const GlContext& context, const Transfer& transfer, const GlTransport& transport,
                                 const GlPropView& props)
    : transport_(transport), props_(props), patchCount_(transfer.patches.size()),
      pointsPerPatch_(transfer.pointsPerPatch()), maps_(context, transfer.probeMaps),
      pastProps_(context, std::size_t(patchCount_) * kernels::propRaysPerPatch * sizeof(float)),
      directSoFar_(context, patchCount_ * sizeof(vec4)), arriving_(context, patchCount_ * sizeof(vec4)),
      shadow_(context, "shadow_patches"), dim_(context, "dim_patches"), multiply_(context, "multiply_probes") {}

void GlProbeLighting::startShadows() const {
    const GlShadowTree& tree = props_.tree();
    const std::uint32_t rays = patchCount_ * kernels::propRaysPerPatch;
    shadow_.start(rays,
                  {tree.nodes, tree.triangles, tree.veils, tree.maskWords, transport_.patches().points(), pastProps_,
                   props_.props()},
                  {rays, pointsPerPatch_, 0, 0});
}

void GlProbeLighting::addLamp(const GlBuffer& kept, bool justLit, bool last, const GlBuffer& cells) const {
    const GlPatches& patches = transport_.patches();
    dim_.start(patchCount_,
               {props_.props(), props_.fieldCells(), patches.patches(), patches.points(), patches.direct(), pastProps_,
                cells, transport_.cellOutlooks(), directSoFar_, arriving_, kept},
               {patchCount_, pointsPerPatch_, justLit ? 1 : 0, 0});
    if (last) {
        dim_.wait();
        const GlBuffer& nodes = transport_.nodesFrom(arriving_);
        multiply_.run(
            maps_.blockCount * multiply_.groupSize(),
            {maps_.firstColumn, maps_.columns, maps_.levels, maps_.outlooks, nodes, maps_.rows, props_.isBlended()},
            {1, 0, 0, 0});
    }
}

} // namespace matchlight
