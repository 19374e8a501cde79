#include "render/radiosity/exposure.h"

#include "render/shading/lobe.h"

namespace matchlight {
namespace {

/// Whether any of a few rays gets `distance` metres.
bool isInTheOpen(const Stage& stage, kernels::PatchPoint point, float distance, vec2 shift) {
    constexpr std::uint32_t rays = 8;
    const Lobe lobe = Lobe::matte(kernels::unpackDirection(point.normal));
    for (std::uint32_t i = 0; i < rays; ++i) {
        const vec3 direction = lobe.sample(kernels::discPoint(kernels::latticePoint(i, rays, shift))).direction;
        if (stage.transmittance({point.position, direction}, distance) > 0.0f) {
            return true;
        }
    }
    return false;
}

} // namespace

Exposure exposureOf(const Stage& stage, const Cutter& cutter, const Fragments& fragments, Random random) {
    std::vector<kernels::PatchPoint> open;
    Exposure exposure;
    // Most elements are all one or all the other, and only the rest need a close count.
    for (const std::uint32_t count : {12U, 96U}) {
        open.clear();
        for (const FragmentPoint place : spreadOver(fragments, count, random.point())) {
            const kernels::PatchPoint point = cutter.pointAt(place);
            if (isInTheOpen(stage, point, 0.07f * cutter.sceneRadius(), random.point())) {
                open.push_back(point);
            }
        }
        exposure.share = float(open.size()) / float(count);
        if (open.size() % count == 0) {
            break;
        }
    }
    for (std::size_t i = 0; i < exposure.lookouts.size() && !open.empty(); ++i) {
        exposure.lookouts[i] = open[(2 * i + 1) * open.size() / (2 * exposure.lookouts.size())];
    }
    return exposure;
}

} // namespace matchlight
