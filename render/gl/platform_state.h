#pragma once

#include "render/gl/platform.h"

#include <memory>
#include <mutex>
#include <string>
#include <vector>

class QGuiApplication;
class QOffscreenSurface;
class QOpenGLContext;

namespace matchlight {

struct OpenGlPlatform::State {
    /// That of the OpenGlPlatform which exists. Throws an Error if there is none, or if it has no OpenGL.
    [[nodiscard]] static State& current();

    /// A new OpenGL 4.3 context for the calling thread.
    [[nodiscard]] std::unique_ptr<QOpenGLContext> createContext() const;
    /// Qt makes surfaces only on the main thread, so they are made in advance and lent until the pointer is dropped.
    [[nodiscard]] std::shared_ptr<QOffscreenSurface> borrowSurface();

    std::string failure;
    void* eglDisplay = nullptr; ///< Set if the application is the platform's own.
    void* eglConfig = nullptr;
    std::unique_ptr<QGuiApplication> application;
    std::mutex lending;
    std::vector<std::shared_ptr<QOffscreenSurface>> surfaces;
};

} // namespace matchlight
