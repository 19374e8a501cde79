#include "render/gl/gl_relighter.h"

#include "render/gl/gl_transport.h"
#include "render/gl/gl_view.h"
#include "render/gl/parameters.h"
#include "render/layered_relighter.h"

#include <QOpenGLFunctions_4_3_Core>

#include <algorithm>
#include <bit>

// A static library's resources are linked only if something names them, and that must be outside any namespace.
static void loadShaderSources() { // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(shaders);
}

namespace matchlight {
namespace {

class GlRelighter final : public LayeredRelighter {
public:
    GlRelighter(std::unique_ptr<GlContext> context, const Stage& stage, const Transfer& transfer, const View& view)
        : context_(std::move(context)), size_(view.size), eye_(view.eye),
          tree_(*context_, ShadowTree<4>(stage), stage.veils()), transport_(*context_, transfer),
          view_(*context_, view), parameters_(*context_, sizeof(kernels::Parameters)),
          rest_(*context_, size_.pixelCount() * sizeof(vec4)), edited_(*context_, size_.pixelCount() * sizeof(vec4)),
          compose_(*context_, "compose") {
        QOpenGLFunctions_4_3_Core& gl = context_->gl();
        gl.glBindBufferBase(GL_UNIFORM_BUFFER, 0, parameters_.name());
        gl.glGenTextures(GLsizei(textures_.size()), textures_.data());
        for (const GLuint texture : textures_) {
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, size_.width, size_.height);
        }
        context_->check("loading the scene");
    }

    ~GlRelighter() override { context_->gl().glDeleteTextures(GLsizei(textures_.size()), textures_.data()); }
    GlRelighter(const GlRelighter&) = delete;
    GlRelighter& operator=(const GlRelighter&) = delete;

    [[nodiscard]] Image radiance() const override {
        std::vector<vec4> rest(size_.pixelCount());
        std::vector<vec4> edited(size_.pixelCount());
        rest_.read(std::as_writable_bytes(std::span(rest)));
        edited_.read(std::as_writable_bytes(std::span(edited)));
        context_->check("reading an image");
        Image image(size_);
        std::ranges::transform(rest, edited, image.pixels.begin(),
                               [&](vec4 a, vec4 b) { return kernels::composeLayers(a, b, editedStrength()); });
        return image;
    }

    [[nodiscard]] DisplayImage displayed() const override {
        DisplayImage image(size_);
        QOpenGLFunctions_4_3_Core& gl = context_->gl();
        gl.glBindTexture(GL_TEXTURE_2D, textures_[0]);
        gl.glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        context_->check("reading an image");
        return image;
    }

    [[nodiscard]] std::optional<unsigned> sharedTexture() const override {
        return context_->sharesWithWindows() ? std::optional(textures_[0]) : std::nullopt;
    }
    [[nodiscard]] Backend backend() const override { return Backend::Gpu; }
    [[nodiscard]] std::string device() const override { return context_->device(); }

private:
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        for (const LitLamp& lit : lamps) {
            const bool last = &lit == &lamps.back();
            const kernels::Parameters parameters{.lamp = lit.lamp,
                                                 .ambient = ambient,
                                                 .eye = eye_,
                                                 .strength = lit.strength,
                                                 .first = &lit == &lamps.front() ? 1U : 0U,
                                                 .last = last ? 1U : 0U};
            parameters_.write(0, std::as_bytes(std::span(&parameters, 1)));
            transport_.lightPatches(tree_);
            if (lit.lamp.castsShadows != 0) {
                view_.castShadows(tree_, kernels::hasSoftShadows(lit.lamp));
            } else {
                context_->gl().glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
            }
            if (last) {
                transport_.carry();
            }
            view_.shadeInto(layer == Layer::Rest ? rest_ : edited_, transport_.receivers());
        }
    }

    void compose(float exposureGain) override {
        QOpenGLFunctions_4_3_Core& gl = context_->gl();
        std::swap(textures_[0], textures_[1]);
        gl.glBindImageTexture(0, textures_[0], 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
        compose_.run(size_.pixelCount(), {rest_, edited_}, glm::floatBitsToUint(vec4(editedStrength(), exposureGain)));
        gl.glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
        gl.glFinish();
        context_->check("rendering");
    }

    std::unique_ptr<GlContext> context_;
    ImageSize size_;
    kernels::Eye eye_;
    GlShadowTree tree_;
    GlTransport transport_;
    GlView view_;
    GlBuffer parameters_, rest_, edited_;
    ComputeShader compose_;
    std::array<GLuint, 2> textures_{}; ///< The newest frame is in the first.
};

} // namespace

std::unique_ptr<Relighter> makeGlRelighter(std::unique_ptr<GlContext> context, const Stage& stage,
                                           const Transfer& transfer, const View& view) {
    loadShaderSources();
    auto relighter = std::make_unique<GlRelighter>(std::move(context), stage, transfer, view);
    relighter->render({}, {}); // Drivers find memory only when it is first used.
    return relighter;
}

} // namespace matchlight
