#include "render/radiosity_model.h"

#include "core/scene/props.h"
#include "render/backend_choice.h"
#include "render/cpu/cpu_shooter.h"
#include "render/gl/gl_shooter.h"
#include "render/shading/lobe.h"

namespace matchlight {

RadiosityModel::RadiosityModel(const std::shared_ptr<const Stage>& withLooseProps, Poses propPoses, Quality quality,
                               const Progress& progress)
    : poses(std::move(propPoses)),
      stage(withLooseProps->scene().props.empty()
                ? withLooseProps
                : std::make_shared<const Stage>(withPropsMerged(withLooseProps->scene(), poses))),
      elements(std::make_shared<const Elements>(*stage, quality, progress)),
      reconstruction(*stage, *elements, progress) {}

std::unique_ptr<Radiosity> RadiosityModel::makeSolver(BackendChoice backend, const Progress& progress) const {
    return std::make_unique<Radiosity>(
        elements, backend.make([&](auto context) { return makeGlShooter(std::move(context), *stage, *elements); },
                               [&] { return makeCpuShooter(stage, elements); }, progress));
}

vec3 RadiosityModel::radianceAt(const Hit& hit, vec3 direction, std::span<const LitLamp> lamps,
                                std::span<const vec4> light, vec2 u) const {
    const SurfacePoint point = stage->surfaceAt(hit, direction);
    vec3 arriving = blendedLight(reconstruction.tapsAt(hit, point.position, point.faceNormal, point.normal), light);
    for (const auto& [lamp, strength] : lamps) {
        float direct = kernels::matteDirect(lamp, lamp.shape == kernels::areaLamp, point.position, point.normal, 0.0f);
        if (direct > 0.0f && lamp.castsShadows != 0) {
            const vec3 span = kernels::spanToLampPoint(lamp, point.position, stage->reach(), u);
            direct *= stage->transmittance({point.position, kernels::unit(span)}, length(span));
        }
        arriving += direct * strength;
    }
    const Finish finish = stage->finishAt(point);
    return finish.emission + matteAlbedo(finish) * arriving;
}

} // namespace matchlight
