#include "render/gl/gl_relighter.h"

#include "render/gl/gl_screen.h"
#include "render/gl/gl_transport.h"
#include "render/layered_relighter.h"

namespace matchlight {
namespace {

class GlRelighter final : public LayeredRelighter {
public:
    GlRelighter(std::unique_ptr<GlContext> context, const Stage& stage, const Transfer& transfer, const View& view)
        : screen_(std::move(context), stage, view), transport_(screen_.context(), transfer) {}

    [[nodiscard]] const Screen& screen() const override { return screen_; }

private:
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        screen_.turns().take(lamps, ambient, [&](const kernels::Lamp& lamp, bool last) {
            transport_.lightPatches(screen_.tree());
            screen_.castShadows(lamp);
            if (last) {
                transport_.carry();
            }
            screen_.shade(layer, transport_.receivers());
        });
    }

    void compose(vec3 editedStrength, float exposureGain) override { screen_.compose(editedStrength, exposureGain); }

    GlScreen screen_;
    GlTransport transport_;
};

} // namespace

std::unique_ptr<Relighter> makeGlRelighter(std::unique_ptr<GlContext> context, const Stage& stage,
                                           const Transfer& transfer, const View& view) {
    auto relighter = std::make_unique<GlRelighter>(std::move(context), stage, transfer, view);
    relighter->render({}, {}); // Drivers find memory only when it is first used.
    return relighter;
}

} // namespace matchlight
