#include "render/gl/context.h"

#include "core/base/error.h"
#include "render/gl/platform_state.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions_4_3_Core>
#include <QOpenGLVersionFunctionsFactory>

#include <algorithm>
#include <array>

namespace matchlight {

GlContext::GlContext()
    : surface_(OpenGlPlatform::State::current().borrowSurface()),
      context_(OpenGlPlatform::State::current().createContext()) {
    if (context_ && context_->isValid() && context_->makeCurrent(surface_.get())) {
        functions_ = QOpenGLVersionFunctionsFactory::get<QOpenGLFunctions_4_3_Core>(context_.get());
    }
    if (functions_ == nullptr) {
        throw Error("the GPU cannot be used: its driver does not offer OpenGL 4.3");
    }
    device_ = reinterpret_cast<const char*>(functions_->glGetString(GL_RENDERER));
}

GlContext::~GlContext() = default;

QOpenGLFunctions_4_3_Core& GlContext::gl() const {
    if (QOpenGLContext::currentContext() != context_.get()) {
        context_->makeCurrent(surface_.get());
    }
    return *functions_;
}

bool GlContext::isHardware() const {
    constexpr std::array<std::string_view, 5> software{"llvmpipe", "softpipe", "SWR", "SwiftShader", "Basic Render"};
    return std::ranges::none_of(software,
                                [&](std::string_view name) { return device_.find(name) != std::string::npos; });
}

bool GlContext::sharesWithWindows() const {
    return context_->shareContext() != nullptr;
}

void GlContext::check(std::string_view activity) const {
    const GLenum error = gl().glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw Error("the GPU ({}) ran out of memory while {}", device_, activity);
    }
    if (error != GL_NO_ERROR) {
        throw Error("the GPU ({}) failed while {}: OpenGL error {:#x}", device_, activity, error);
    }
}

} // namespace matchlight
