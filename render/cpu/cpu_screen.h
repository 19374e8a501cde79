#pragma once

#include "render/cpu/view_shading.h"
#include "render/cpu/view_shadows.h"
#include "render/frame/screen.h"

#include <memory>

namespace matchlight {

class CpuScreen final : public Screen {
public:
    CpuScreen(std::shared_ptr<const Stage> stage, View view);

    [[nodiscard]] const ShadowTracer& tracer() const { return tracer_; }
    [[nodiscard]] ImageSize size() const { return view_.size; }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] TileRadiance& radianceOf(Layer layer, std::size_t tile) {
        return (layer == Layer::Rest ? rest_ : edited_)[tile];
    }

    /// Does nothing for a fill.
    void castShadows(const kernels::Lamp& lamp, Visibility& visibility);
    void shade(Layer layer, const TileLight& light, const Visibility& visibility);

    void paint(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
               std::span<const vec4> receivers) override;
    void compose(vec3 editedStrength, float exposureGain) override;

    [[nodiscard]] Image radiance() const override;
    [[nodiscard]] DisplayImage displayed() const override { return displayed_; }
    [[nodiscard]] std::optional<unsigned> sharedTexture() const override { return std::nullopt; }
    [[nodiscard]] Backend backend() const override { return Backend::Cpu; }
    [[nodiscard]] std::string device() const override;

private:
    std::shared_ptr<const Stage> stage_;
    View view_;
    ShadowTracer tracer_;
    ViewShadows viewShadows_;
    std::vector<TileRadiance> rest_;
    std::vector<TileRadiance> edited_;
    vec3 editedStrength_{0.0f};
    DisplayImage displayed_;
};

} // namespace matchlight
