#pragma once

#include <memory>
#include <string>
#include <string_view>

class QOffscreenSurface;
class QOpenGLContext;
class QOpenGLFunctions_4_3_Core;

namespace matchlight {

/// An OpenGL 4.3 context with no window, for the thread that makes it.
class GlContext {
public:
    /// Throws an Error that says why there is none. Needs an OpenGlPlatform.
    GlContext();
    ~GlContext();
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;

    /// Makes the context current if it is not.
    [[nodiscard]] QOpenGLFunctions_4_3_Core& gl() const;

    [[nodiscard]] const std::string& device() const { return device_; }
    [[nodiscard]] bool isHardware() const;
    [[nodiscard]] bool sharesWithWindows() const;

    /// Throws an Error if any call since the last check has failed.
    void check(std::string_view activity) const;

private:
    std::shared_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
    QOpenGLFunctions_4_3_Core* functions_ = nullptr;
    std::string device_;
};

} // namespace matchlight
