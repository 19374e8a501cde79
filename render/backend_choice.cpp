#include "render/backend_choice.h"

namespace matchlight {

BackendChoice::BackendChoice(Backend backend) : backend_(backend) {
    try {
        context_ = backend != Backend::Cpu ? std::make_unique<GlContext>() : nullptr;
    } catch (const Error&) {
        if (backend == Backend::Gpu) {
            throw;
        }
    }
    if (backend == Backend::Auto && context_ && !context_->isHardware()) {
        context_.reset();
    }
}

} // namespace matchlight
