#include "render/cpu/prop_tracer.h"

namespace matchlight {
namespace {

/// Returns whether any ray meets the box. Those that miss it carry no light in `inModel`.
MATCHLIGHT_VECTORISED bool enterModel(const RayBundle& bundle, const kernels::PlacedProp prop, const Bounds box,
                                      RayBundle& inModel) {
    using kernels::max, kernels::min, kernels::reciprocalSpan;
    const vec3 slack(1e-4f * box.diagonal());
    return joinLanes(RayBundle::size, [&](std::size_t lane) {
               const vec3 origin = kernels::pointInModel(prop, bundle.origin[lane]);
               const vec3 span = kernels::intoFrame(kernels::axesOf(prop), bundle.span[lane]);
               const vec3 slowness(reciprocalSpan(span.x), reciprocalSpan(span.y), reciprocalSpan(span.z));
               const vec3 a = (box.lower - slack - origin) * slowness;
               const vec3 b = (box.upper + slack - origin) * slowness;
               const float enter = max(max(min(a.x, b.x), min(a.y, b.y)), max(min(a.z, b.z), 0.0f));
               const float leave = min(min(max(a.x, b.x), max(a.y, b.y)), min(max(a.z, b.z), 1.0f));
               inModel.origin.set(lane, origin);
               inModel.span.set(lane, span);
               inModel.light[lane] = min(enter <= leave ? 1.0f : 0.0f, bundle.light[lane] > 0.0f ? 1.0f : 0.0f);
               return unsigned(inModel.light[lane] > 0.0f);
           }) != 0;
}

MATCHLIGHT_VECTORISED RayBounds boundsOfRays(const RayBundle& bundle) {
    return RayBounds(bundle);
}

} // namespace

PropTracer::PropTracer(const std::vector<Prop>& models, const kernels::PropSet& set, const PropTiles& tiles)
    : set_(set), tiles_(tiles), models_(models.begin(), models.end()) {}

void PropTracer::trace(RayBundle& bundle, const SunSheets* /*sheets*/) const {
    const RayBounds rays = boundsOfRays(bundle);
    RayBundle inModel;
    for (std::size_t prop = 0; prop < models_.size(); ++prop) {
        if (tiles_.mayBlock(prop, rays.origins, rays.ends) &&
            enterModel(bundle, set_.props[prop], models_[prop].stage.scene().mesh->bounds, inModel)) {
            const Lanes<float, RayBundle::size> sent = inModel.light;
            models_[prop].shadows.trace(inModel, nullptr);
            forEachLane(RayBundle::size,
                        [&](std::size_t lane) { bundle.light[lane] *= 1.0f - sent[lane] + inModel.light[lane]; });
        }
    }
}

void PropTracer::lookAt(std::uint32_t prop, Sights& sights) const {
    const kernels::PlacedProp& placed = set_.props[prop];
    const Stage& stage = models_[prop].stage;
    RayPacket rays;
    for (std::size_t i = 0; i < raysPerPacket; ++i) {
        rays[i] = {kernels::pointInModel(placed, sights.rays[i].origin),
                   kernels::intoFrame(kernels::axesOf(placed), sights.rays[i].direction)};
    }
    const HitPacket hits = stage.cast(rays);
    for (std::uint32_t i = 0; i < raysPerPacket; ++i) {
        const std::uint32_t ray = i % kernels::raysPerPropPixel;
        Hit hit = hits[i];
        while (hit && stage.opacityAt(hit) < kernels::leastOpacityFor(ray)) {
            hit = stage.castPast(rays[i], hit);
        }
        if (hit && hit.distance < sights.distances[i]) {
            sights.distances[i] = hit.distance;
            sights.pixels[i / kernels::raysPerPropPixel].rays[ray] = {prop, hit.triangle, hit.barycentric};
        }
    }
}

} // namespace matchlight
