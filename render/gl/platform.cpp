#include "core/base/error.h"
#include "render/gl/platform_state.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#define EGL_NO_X11
#include <EGL/egl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <clocale>

namespace matchlight {
namespace {

constexpr int surfaceCount = 8;
std::atomic<OpenGlPlatform::State*> livePlatform = nullptr;

QSurfaceFormat computeFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(4, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

/// Qt aborts if its platform fails, so all that eglfs needs is tried first.
void startWithoutDisplay(OpenGlPlatform::State& state) {
    qputenv("EGL_PLATFORM", "surfaceless");
    state.eglDisplay = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    const std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                       EGL_NONE};
    EGLint found = 0;
    if (eglInitialize(state.eglDisplay, nullptr, nullptr) == EGL_FALSE ||
        eglChooseConfig(state.eglDisplay, wanted.data(), &state.eglConfig, 1, &found) == EGL_FALSE || found == 0) {
        throw Error("no EGL driver offers OpenGL without a display");
    }
    if (std::ranges::none_of(QCoreApplication::libraryPaths(), [](const QString& folder) {
            return QFileInfo::exists(folder + "/platforms/libqeglfs.so");
        })) {
        throw Error("Qt's eglfs plugin is missing (the package is qt6-qpa-plugins)");
    }

    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    for (const char* flag : {"QT_QPA_EGLFS_DISABLE_INPUT", "QT_QPA_EGLFS_HIDECURSOR", "QT_QPA_NO_SIGNAL_HANDLER",
                             "QT_QPA_PRESERVE_CONSOLE_STATE", "QT_QPA_ENABLE_TERMINAL_KEYBOARD"}) {
        qputenv(flag, "1");
    }
    static std::array<std::string, 3> words{"matchlight", "-platform", "eglfs"};
    static std::array<char*, 4> arguments;
    static int count;
    arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
    count = int(words.size());

    // The plugin complains of the screen that it is not going to use, and of every software context.

    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    QGuiApplication::setDesktopSettingsAware(false);
    state.application = std::make_unique<QGuiApplication>(count, arguments.data());
    std::setlocale(LC_NUMERIC, "C"); // Qt adopts the environment's, in which 1.5 may read as 1.
}

} // namespace

OpenGlPlatform::OpenGlPlatform() : state_(std::make_unique<State>()) {
    try {
        if (QCoreApplication::instance() == nullptr) {
            startWithoutDisplay(*state_);
        } else if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
            throw Error("the program runs without graphics");
        }
        for (int i = 0; i < surfaceCount; ++i) {
            const auto& surface = state_->surfaces.emplace_back(std::make_shared<QOffscreenSurface>());
            surface->setFormat(computeFormat());
            surface->create();
        }
    } catch (const Error& error) {
        state_->failure = error.what();
    }
    State* none = nullptr;
    livePlatform.compare_exchange_strong(none, state_.get());
}

OpenGlPlatform::~OpenGlPlatform() {
    State* own = state_.get();
    livePlatform.compare_exchange_strong(own, nullptr);
}

OpenGlPlatform::State& OpenGlPlatform::State::current() {
    State* state = livePlatform;
    if (state == nullptr || !state->failure.empty()) {
        throw Error("the GPU cannot be used: {}", state != nullptr ? state->failure : "OpenGL has not been started");
    }
    return *state;
}

std::unique_ptr<QOpenGLContext> OpenGlPlatform::State::createContext() const {
    if (!application) {
        auto context = std::make_unique<QOpenGLContext>();
        context->setFormat(computeFormat());
        context->setShareContext(QOpenGLContext::globalShareContext());
        context->create();
        return context;
    }
    // Qt would ask for a configuration that can show a window, and there is none.
    const std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext native = eglCreateContext(eglDisplay, eglConfig, EGL_NO_CONTEXT, version.data());
    std::unique_ptr<QOpenGLContext> context(
        native != EGL_NO_CONTEXT ? QNativeInterface::QEGLContext::fromNative(native, eglDisplay) : nullptr);
    if (context) {
        QObject::connect(context.get(), &QObject::destroyed,
                         [display = eglDisplay, native] { eglDestroyContext(display, native); });
    }
    return context;
}

std::shared_ptr<QOffscreenSurface> OpenGlPlatform::State::borrowSurface() {
    const std::scoped_lock lock(lending);
    const auto free = std::ranges::find_if(surfaces, [](const auto& surface) { return surface.use_count() == 1; });
    if (free == surfaces.end()) {
        throw Error("the GPU is already rendering {} views", surfaceCount);
    }
    return *free;
}

} // namespace matchlight
