#include "render/gl/gl_surfel_lighting.h"

namespace matchlight {

GlSurfelLighting::GlSurfelLighting(const GlContext& context, const SelfTransfers& transfers, const GlPropView& props)
    : props_(props), surfelCount_(transfers.surfels.size()), pointCount_(surfelCount_ * kernels::pointsPerSurfel),
      surfelInSlot_(context, transfers.surfelInSlot), surfels_(context, transfers.surfels),
      links_(context, transfers.links), points_(context, pointCount_ * sizeof(kernels::PatchPoint)),
      blends_(context, surfelCount_ * sizeof(kernels::ProbeBlend)), pastScene_(context, pointCount_ * sizeof(float)),
      pastProps_(context, pointCount_ * sizeof(float)), arriving_(context, surfelCount_ * sizeof(vec4)),
      light_(context, surfelCount_ * sizeof(vec4)), place_(context, "place_surfels"),
      sceneShadows_(context, "surfel_shadows"), propShadows_(context, "prop_surfel_shadows"),
      lightSurfels_(context, "light_surfels"), followLinks_(context, "follow_links") {}

void GlSurfelLighting::startPlacing() const {
    place_.start(surfelCount_,
                 {props_.props(), surfels_, props_.fieldCells(), props_.net(), props_.probes(), props_.isBlended(),
                  points_, blends_},
                 {surfelCount_, 0, 0, 0});
}

void GlSurfelLighting::startShadows(const GlShadowTree& scene) const {
    const auto start = [&](const ComputeShader& pass, const GlShadowTree& tree, const GlBuffer& visibility) {
        pass.start(pointCount_,
                   {tree.nodes, tree.triangles, tree.veils, tree.maskWords, points_, visibility, props_.props()},
                   {pointCount_, 0, 0, 0});
    };
    start(propShadows_, props_.tree(), pastProps_);
    start(sceneShadows_, scene, pastScene_);
}

void GlSurfelLighting::addLamp(bool last, const GlBuffer& probeRows) const {
    lightSurfels_.start(
        surfelCount_,
        {props_.props(), surfels_, points_, blends_, pastScene_, pastProps_, probeRows, arriving_, light_},
        {surfelCount_, 0, 0, 0});
    if (last && surfelCount_ > 0) {
        lightSurfels_.wait();
        followLinks_.run(surfelCount_ * followLinks_.groupSize(), {surfels_, links_, arriving_, light_});
    }
}

} // namespace matchlight
