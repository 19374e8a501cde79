#include "render/gl/gl_relighter.h"

#include "render/frame/layered_relighter.h"
#include "render/gl/gl_props.h"
#include "render/gl/gl_screen.h"
#include "render/gl/gl_transport.h"

namespace matchlight {
namespace {

class GlRelighter final : public LayeredRelighter {
public:
    GlRelighter(std::unique_ptr<GlContext> context, const Stage& stage, const Transfer& transfer, const View& view)
        : screen_(std::move(context), stage, view), transport_(screen_.context(), transfer) {
        if (!stage.scene().props.empty()) {
            props_ = std::make_unique<GlProps>(stage.scene(), transfer, view, screen_, transport_);
        }
    }

    [[nodiscard]] const Screen& screen() const override { return screen_; }

private:
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        if (props_) {
            return props_->lightLayer(layer, lamps, ambient);
        }
        screen_.turns().take(lamps, ambient, [&](const kernels::Lamp& lamp, bool last) {
            transport_.lightPatches(screen_.tree());
            screen_.castShadows(lamp);
            if (last) {
                transport_.carry();
            }
            screen_.shade(layer, transport_.receivers());
        });
    }

    bool poseProps(const Poses& poses) override {
        if (props_) {
            props_->pose(poses);
        }
        return props_ != nullptr;
    }

    void relightProps(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        props_->relight(layer, lamps, ambient);
    }

    void compose(vec3 editedStrength, float exposureGain) override { screen_.compose(editedStrength, exposureGain); }

    GlScreen screen_;
    GlTransport transport_;
    std::unique_ptr<GlProps> props_; ///< Null in a scene without any.
};

} // namespace

std::unique_ptr<Relighter> makeGlRelighter(std::unique_ptr<GlContext> context, const Stage& stage,
                                           const Transfer& transfer, const View& view) {
    auto relighter = std::make_unique<GlRelighter>(std::move(context), stage, transfer, view);
    relighter->render({}, {}); // Drivers find memory only when it is first used.
    return relighter;
}

} // namespace matchlight
