#include "render/relighter.h"

#include "core/base/error.h"
#include "render/cpu/cpu_relighter.h"
#include "render/gl/context.h"
#include "render/gl/gl_relighter.h"
#include "render/screen.h"
#include "render/transfer/cache.h"

namespace matchlight {
namespace {

/// Null where the CPU is to be used.
std::unique_ptr<GlContext> contextFor(Backend backend) {
    if (backend == Backend::Gpu) {
        return std::make_unique<GlContext>();
    }
    try {
        auto context = backend == Backend::Auto ? std::make_unique<GlContext>() : nullptr;
        return context && context->isHardware() ? std::move(context) : nullptr;
    } catch (const Error&) {
        return nullptr; // Having no GPU is ordinary.
    }
}

std::unique_ptr<Relighter> relighterOn(std::unique_ptr<GlContext> context, Backend backend,
                                       const std::shared_ptr<const Stage>& stage,
                                       const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                       const Progress& progress) {
    View view = sampleView(*stage, transfer->receivers, size, progress);
    if (context) {
        try {
            return makeGlRelighter(std::move(context), *stage, *transfer, view);
        } catch (const Error& error) {
            if (backend == Backend::Gpu) {
                throw;
            }
            progress.warn(fmt::format("{}; using the CPU instead", error.what()));
        }
    }
    return makeCpuRelighter(stage, transfer, std::move(view));
}

} // namespace

Image Relighter::radiance() const {
    return screen().radiance();
}

DisplayImage Relighter::displayed() const {
    return screen().displayed();
}

std::optional<unsigned> Relighter::sharedTexture() const {
    return screen().sharedTexture();
}

Backend Relighter::backend() const {
    return screen().backend();
}

std::string Relighter::device() const {
    return screen().device();
}

std::unique_ptr<Relighter> openRelighter(const std::shared_ptr<const Stage>& stage, ImageSize size, Backend backend,
                                         Quality quality, const Progress& progress) {
    auto context = contextFor(backend); // A missing GPU is reported before the bake, not after it.
    return relighterOn(std::move(context), backend, stage, obtainTransfer(*stage, size, quality, progress), size,
                       progress);
}

std::unique_ptr<Relighter> makeRelighter(const std::shared_ptr<const Stage>& stage,
                                         const std::shared_ptr<const Transfer>& transfer, ImageSize size,
                                         Backend backend, const Progress& progress) {
    return relighterOn(contextFor(backend), backend, stage, transfer, size, progress);
}

} // namespace matchlight
