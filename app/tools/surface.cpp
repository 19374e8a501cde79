#include "app/tools/surface.h"

#include "app/tools/site.h"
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
    return PickedSurface{
        point.position, point.normal, min(finish.albedo + finish.specular, 1.0f), hit.distance, point.material,
        std::nullopt,   hit};
}

std::optional<PickedSurface> pickSurface(const SceneSite& site, const Ray& ray, float nearest, float farthest) {
    std::optional<PickedSurface> first = pickSurface(*site.stage, ray, nearest, farthest);
    auto firstMaterial = std::uint32_t(site.stage->scene().materials.size());
    for (std::size_t index = 0; index < site.props.size(); ++index) {
        const auto& [stage, pose] = site.props[index];
        const Pose back{.turn = -pose.turn};
        const Ray inModel{back.turned(ray.origin - pose.position), back.turned(ray.direction)};
        if (const auto met = pickSurface(*stage, inModel, nearest, first ? first->distance : farthest)) {
            first = {pose.placed(met->position),
                     pose.turned(met->normal),
                     met->color,
                     met->distance,
                     firstMaterial + met->material,
                     index,
                     met->hit};
        }
        firstMaterial += std::uint32_t(stage->scene().materials.size());
    }
    return first;
}

} // namespace matchlight
