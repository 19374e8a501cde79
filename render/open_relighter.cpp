#include "render/open_relighter.h"

#include "render/backend_choice.h"
#include "render/bake/cache.h"
#include "render/cpu/cpu_relighter.h"
#include "render/frame/method_switch.h"
#include "render/gl/gl_relighter.h"
#include "render/radiosity_relighter.h"

namespace matchlight {
namespace {

std::unique_ptr<Relighter> relighterOn(BackendChoice backend, const std::shared_ptr<const Stage>& stage,
                                       const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                       const Progress& progress) {
    View view = sampleView(*stage, transfer->receivers, size, progress);
    auto relighter =
        backend.make([&](auto context) { return makeGlRelighter(std::move(context), *stage, *transfer, view); },
                     [&] { return makeCpuRelighter(stage, transfer, std::move(view)); }, progress);
    const Backend chosen = relighter->backend() == Backend::Cpu ? Backend::Cpu : backend.asked();
    const auto makeRadiosity = [stage, size, chosen, quality = transfer->quality,
                                stop = progress.stop](const Poses& poses) {
        return makeRadiosityRelighter(stage, poses, size, chosen, quality, {.stop = stop});
    };
    return switchByMethod(std::move(relighter), makeRadiosity);
}

} // namespace

std::unique_ptr<Relighter> openRelighter(const std::shared_ptr<const Stage>& stage, ImageSize size, Backend backend,
                                         Quality quality, const Progress& progress) {
    BackendChoice choice(backend);
    return relighterOn(std::move(choice), stage, obtainTransfer(*stage, size, quality, progress), size, progress);
}

std::unique_ptr<Relighter> makeRelighter(const std::shared_ptr<const Stage>& stage,
                                         const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                         Backend backend, const Progress& progress) {
    return relighterOn(BackendChoice(backend), stage, transfer, size, progress);
}

} // namespace matchlight
