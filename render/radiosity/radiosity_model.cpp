#include "render/radiosity/radiosity_model.h"

#include "core/scene/props.h"
#include "render/backend_choice.h"
#include "render/cpu/cpu_shooter.h"
#include "render/gl/gl_shooter.h"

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

} // namespace matchlight
