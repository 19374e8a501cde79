#include "render/frame/relighter.h"

#include "render/frame/screen.h"

namespace matchlight {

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

} // namespace matchlight
