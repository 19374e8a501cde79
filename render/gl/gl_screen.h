#pragma once

#include "render/frame/screen.h"
#include "render/gl/gl_view.h"
#include "render/gl/lamp_turns.h"

#include <array>
#include <memory>

namespace matchlight {

class GlScreen final : public Screen {
public:
    /// Throws an Error if memory runs out or a shader fails.
    GlScreen(std::unique_ptr<GlContext> context, const Stage& stage, const View& view);
    ~GlScreen() override;
    GlScreen(const GlScreen&) = delete;
    GlScreen& operator=(const GlScreen&) = delete;

    [[nodiscard]] const GlContext& context() const { return *context_; }
    [[nodiscard]] const GlShadowTree& tree() const { return tree_; }
    [[nodiscard]] const GlView& view() const { return view_; }
    [[nodiscard]] const GlBuffer& radianceOf(Layer layer) const { return layer == Layer::Rest ? rest_ : edited_; }
    [[nodiscard]] LampTurns& turns() { return turns_; }

    // For the lamp whose turn it is.
    void castShadows(const kernels::Lamp& lamp) const; ///< Also waits for any shader that was only started.
    void shade(Layer layer, const GlBuffer& receivers) const;

    void paint(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
               std::span<const vec4> receivers) override;
    void compose(vec3 editedStrength, float exposureGain) override;

    [[nodiscard]] Image radiance() const override;
    [[nodiscard]] DisplayImage displayed() const override;
    [[nodiscard]] std::optional<unsigned> sharedTexture() const override;
    [[nodiscard]] Backend backend() const override { return Backend::Gpu; }
    [[nodiscard]] std::string device() const override { return context_->device(); }

private:
    std::unique_ptr<GlContext> context_;
    ImageSize size_;
    GlShadowTree tree_;
    GlView view_;
    LampTurns turns_;
    GlBuffer rest_, edited_, paintedReceivers_;
    vec3 editedStrength_{0.0f};
    ComputeShader compose_;
    std::array<unsigned, 2> textures_{}; ///< The newest frame is in the first.
};

} // namespace matchlight
