#pragma once

#include <memory>

namespace matchlight {

/// While one exists, any thread can make a GPU relighter. Create it on the main thread and keep it until the last
/// relighter is gone. It uses the program's Qt application if there is one, and otherwise starts its own, which
/// needs no display. Where OpenGL is missing it does nothing, and the GPU back end says why when it is asked for.
class OpenGlPlatform {
public:
    OpenGlPlatform();
    ~OpenGlPlatform();
    OpenGlPlatform(const OpenGlPlatform&) = delete;
    OpenGlPlatform& operator=(const OpenGlPlatform&) = delete;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace matchlight
