#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "render/base/backend.h"
#include "render/gl/context.h"

#include <memory>

namespace matchlight {

/// Settles which back end is meant. Make it before any long work, so that a missing GPU is reported at once.
class BackendChoice {
public:
    /// Throws an Error if a GPU is demanded and there is none.
    explicit BackendChoice(Backend backend);

    [[nodiscard]] Backend asked() const { return backend_; }

    /// Returns `onGpu(context)` or `onCpu()`. Call it once.
    template <typename OnGpu, typename OnCpu>
    [[nodiscard]] auto make(OnGpu onGpu, OnCpu onCpu, const Progress& progress) -> decltype(onCpu()) {
        try {
            if (context_) {
                return onGpu(std::move(context_));
            }
        } catch (const Error& error) {
            if (backend_ == Backend::Gpu) {
                throw;
            }
            progress.warn(fmt::format("{}; using the CPU instead", error.what()));
        }
        return onCpu();
    }

private:
    Backend backend_;
    std::unique_ptr<GlContext> context_;
};

} // namespace matchlight
