#include "render/cpu/cpu_relighter.h"

#include "render/cpu/cpu_props.h"
#include "render/cpu/patch_lighting.h"
#include "render/cpu/transport.h"
#include "render/frame/layered_relighter.h"

#include <algorithm>
#include <list>

namespace matchlight {
namespace {

/// The rays' findings for one lamp. They are kept, so that turning to another light traces only that one.
struct LampShadows : BareShadows {
    kernels::Lamp lamp{};
    bool passing = true; ///< Seen only in the edited layer.
};

constexpr std::size_t keptShadowBytes = std::size_t(128) << 20;

class CpuRelighter final : public LayeredRelighter {
public:
    CpuRelighter(const std::shared_ptr<const Stage>& stage, std::shared_ptr<const Transfer> transfer, View view)
        : transfer_(std::move(transfer)), screen_(stage, std::move(view)),
          patchLighting_(transfer_->patches, transfer_->points, screen_.tracer(), stage->reach()),
          transport_(*transfer_) {
        if (!stage->scene().props.empty()) {
            props_ = std::make_unique<CpuProps>(stage->scene(), *transfer_, screen_);
        }
    }

    [[nodiscard]] const Screen& screen() const override { return screen_; }

private:
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        direct_.assign(transfer_->patches.size(), vec4(0.0f));
        for (const LitLamp& lit : lamps) {
            const LampShadows& shadows = shadowsOf(lit.lamp, layer);
            for (std::size_t patch = 0; patch < direct_.size(); ++patch) {
                direct_[patch] += shadows.patchLight[patch] * vec4(lit.strength, 0.0f);
            }
            TileLight light{{lit.lamp, lit.strength * ambient.directGain}, ambient, &lit == &lamps.front()};
            if (&lit == &lamps.back()) {
                light.receivers = transport_.carry(direct_, ambient);
            }
            if (!props_) {
                screen_.shade(layer, light, shadows.visibility);
            }
        }
        if (props_) {
            props_->keepLight(layer, transport_);
            relightProps(layer, lamps, ambient);
        }
    }

    bool poseProps(const Poses& poses) override {
        if (props_) {
            props_->pose(poses);
        }
        return props_ != nullptr;
    }

    void relightProps(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        props_->relight(layer, lamps, ambient,
                        [&](const kernels::Lamp& lamp) -> const BareShadows& { return shadowsOf(lamp, layer); });
    }

    const LampShadows& shadowsOf(const kernels::Lamp& lamp, Layer layer) {
        auto entry = std::ranges::find_if(kept_, [&](const LampShadows& kept) { return kept.lamp == lamp; });
        if (entry == kept_.end()) {
            // A dragged light takes the place of where it last was, so that it does not push the others out.
            entry = layer == Layer::Edited ? std::ranges::find_if(kept_, &LampShadows::passing) : kept_.end();
            if (entry == kept_.end()) {
                const std::size_t entryBytes =
                    (screen_.size().pixelCount() + transfer_->patches.size()) * sizeof(float);
                const bool full = kept_.size() * entryBytes > keptShadowBytes;
                entry = full ? std::prev(kept_.end()) : kept_.emplace(kept_.end());
            }
            entry->lamp = lamp;
            entry->passing = true;
            patchLighting_.light(lamp, entry->patchLight);
            screen_.castShadows(lamp, entry->visibility);
        }
        entry->passing = entry->passing && layer == Layer::Edited;
        kept_.splice(kept_.begin(), kept_, entry);
        return *entry;
    }

    void compose(vec3 editedStrength, float exposureGain) override { screen_.compose(editedStrength, exposureGain); }

    std::shared_ptr<const Transfer> transfer_;
    CpuScreen screen_;
    PatchLighting patchLighting_;
    Transport transport_;
    std::list<LampShadows> kept_; ///< Most recently used first.
    std::vector<vec4> direct_;
    std::unique_ptr<CpuProps> props_; ///< Null in a scene without any.
};

} // namespace

std::unique_ptr<Relighter> makeCpuRelighter(const std::shared_ptr<const Stage>& stage,
                                            std::shared_ptr<const Transfer> transfer, View view) {
    return std::make_unique<CpuRelighter>(stage, std::move(transfer), std::move(view));
}

} // namespace matchlight
