#include "render/gl/gl_screen.h"

#include <QOpenGLFunctions_4_3_Core>

#include <algorithm>

namespace matchlight {

GlScreen::GlScreen(std::unique_ptr<GlContext> context, const Stage& stage, const View& view)
    : context_(std::move(context)), size_(view.size), tree_(*context_, ShadowTree<4>(stage), stage.veils()),
      view_(*context_, view), turns_(*context_, view.eye, stage.scene().terrain.get()),
      rest_(*context_, size_.pixelCount() * sizeof(vec4)), edited_(*context_, size_.pixelCount() * sizeof(vec4)),
      paintedReceivers_(*context_, Receivers::maxCount * sizeof(vec4)), compose_(*context_, "compose") {
    QOpenGLFunctions_4_3_Core& gl = context_->gl();
    gl.glGenTextures(GLsizei(textures_.size()), textures_.data());
    for (const GLuint texture : textures_) {
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        gl.glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, size_.width, size_.height);
    }
    context_->check("loading the scene");
}

GlScreen::~GlScreen() {
    context_->gl().glDeleteTextures(GLsizei(textures_.size()), textures_.data());
}

void GlScreen::castShadows(const kernels::Lamp& lamp) const {
    if (lamp.castsShadows != 0) {
        view_.castShadows(tree_, kernels::hasSoftShadows(lamp), turns_.sheets());
    } else {
        context_->gl().glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    }
}

void GlScreen::shade(Layer layer, const GlBuffer& receivers) const {
    view_.shadeInto(radianceOf(layer), receivers);
}

void GlScreen::paint(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                     std::span<const vec4> receivers) {
    paintedReceivers_.write(0, std::as_bytes(receivers));
    turns_.take(lamps, ambient, [&](const kernels::Lamp& lamp, bool /*last*/) {
        castShadows(lamp);
        shade(layer, paintedReceivers_);
    });
}

void GlScreen::compose(vec3 editedStrength, float exposureGain) {
    editedStrength_ = editedStrength;
    QOpenGLFunctions_4_3_Core& gl = context_->gl();
    std::swap(textures_[0], textures_[1]);
    gl.glBindImageTexture(0, textures_[0], 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
    compose_.run(size_.pixelCount(), {rest_, edited_}, glm::floatBitsToUint(vec4(editedStrength, exposureGain)));
    gl.glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    gl.glFinish();
    context_->check("rendering");
}

Image GlScreen::radiance() const {
    std::vector<vec4> rest(size_.pixelCount());
    std::vector<vec4> edited(size_.pixelCount());
    rest_.read(std::as_writable_bytes(std::span(rest)));
    edited_.read(std::as_writable_bytes(std::span(edited)));
    context_->check("reading an image");
    Image image(size_);
    std::ranges::transform(rest, edited, image.pixels.begin(),
                           [&](vec4 a, vec4 b) { return kernels::composeLayers(a, b, editedStrength_); });
    return image;
}

DisplayImage GlScreen::displayed() const {
    DisplayImage image(size_);
    QOpenGLFunctions_4_3_Core& gl = context_->gl();
    gl.glBindTexture(GL_TEXTURE_2D, textures_[0]);
    gl.glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    context_->check("reading an image");
    return image;
}

std::optional<unsigned> GlScreen::sharedTexture() const {
    return context_->sharesWithWindows() ? std::optional(textures_[0]) : std::nullopt;
}

} // namespace matchlight
