#include "app/tools/surface.h"

#include "render/rays/stage.h"

namespace matchlight {

std::optional<PickedSurface> pickSurface(const Stage& stage, const Ray& ray, float nearest, float farthest) {
    Hit hit = stage.cast(ray, nearest);
    while (hit && stage.opacityAt(hit) < 0.5f) {
        hit = stage.castPast(ray, hit);
    }
    if (!hit || hit.distance > farthest) {
        return std::nullopt;
    }
    const SurfacePoint point = stage.surfaceAt(hit, ray.direction);
    const Finish finish = stage.finishAt(point);
    return PickedSurface{point.position, point.normal, min(finish.albedo + finish.specular, 1.0f), hit.distance,
                         point.material};
}

std::optional<PickedSurface> surfaceBetween(const Stage& stage, vec3 from, vec3 to) {
    const float span = distance(from, to);
    return span > 0.0f ? pickSurface(stage, {from, (to - from) / span}, 0.0f, 0.999f * span) : std::nullopt;
}

} // namespace matchlight
