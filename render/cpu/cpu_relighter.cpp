#include "render/cpu/cpu_relighter.h"

#include "render/cpu/patch_lighting.h"
#include "render/cpu/transport.h"
#include "render/cpu/view_shading.h"
#include "render/cpu/view_shadows.h"
#include "render/layered_relighter.h"
#include "render/parallel.h"

#include <fmt/core.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <list>

namespace matchlight {
namespace {

/// The rays' findings for one lamp. They are kept, so that turning to another light traces only that one.
struct LampShadows {
    kernels::Lamp lamp{};
    std::vector<float> patchLight;
    Visibility visibility;
    bool passing = true; ///< Seen only in the edited layer.
};

constexpr std::size_t keptShadowBytes = std::size_t(128) << 20;

class CpuRelighter final : public LayeredRelighter {
public:
    CpuRelighter(std::shared_ptr<const Stage> stage, std::shared_ptr<const Transfer> transfer, View view)
        : stage_(std::move(stage)), transfer_(std::move(transfer)), view_(std::move(view)), tracer_(*stage_),
          patchLighting_(*transfer_, tracer_, stage_->reach()), viewShadows_(view_, tracer_), transport_(*transfer_),
          rest_(view_.tiles.size()), edited_(view_.tiles.size()), displayed_(view_.size) {}

    [[nodiscard]] Image radiance() const override {
        Image image(view_.size);
        forEachIndex(view_.tiles.size(), [&](std::size_t i) {
            const Tile tile = view_.tiles[i].tile;
            for (int y = 0; y < tile.extent.y; ++y) {
                for (int x = 0; x < tile.extent.x; ++x) {
                    const int place = y * tileSide + x;
                    image.at(tile.corner.x + x, tile.corner.y + y) =
                        kernels::composeLayers(rest_[i][place], edited_[i][place], editedStrength());
                }
            }
        });
        return image;
    }

    [[nodiscard]] DisplayImage displayed() const override { return displayed_; }
    [[nodiscard]] std::optional<unsigned> sharedTexture() const override { return std::nullopt; }
    [[nodiscard]] Backend backend() const override { return Backend::Cpu; }
    [[nodiscard]] std::string device() const override {
        return fmt::format("CPU, {} threads", tbb::this_task_arena::max_concurrency());
    }

private:
    void lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) override {
        std::vector<TileRadiance>& radiance = layer == Layer::Rest ? rest_ : edited_;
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
            forEachIndex(view_.tiles.size(), [&](std::size_t i) {
                const auto visibility =
                    lit.lamp.castsShadows != 0 ? std::span(shadows.visibility[i]) : std::span<const float>();
                shadeTile(view_.tiles[i], light, visibility, radiance[i]);
            });
        }
    }

    const LampShadows& shadowsOf(const kernels::Lamp& lamp, Layer layer) {
        auto entry = std::ranges::find_if(kept_, [&](const LampShadows& kept) { return kept.lamp == lamp; });
        if (entry == kept_.end()) {
            // A dragged light takes the place of where it last was, so that it does not push the others out.
            entry = layer == Layer::Edited ? std::ranges::find_if(kept_, &LampShadows::passing) : kept_.end();
            if (entry == kept_.end()) {
                const std::size_t entryBytes = (view_.size.pixelCount() + transfer_->patches.size()) * sizeof(float);
                const bool full = kept_.size() * entryBytes > keptShadowBytes;
                entry = full ? std::prev(kept_.end()) : kept_.emplace(kept_.end());
            }
            entry->lamp = lamp;
            entry->passing = true;
            patchLighting_.light(lamp, entry->patchLight);
            if (lamp.castsShadows != 0) {
                viewShadows_.cast(lamp, entry->visibility);
            }
        }
        entry->passing = entry->passing && layer == Layer::Edited;
        kept_.splice(kept_.begin(), kept_, entry);
        return *entry;
    }

    void compose(float exposureGain) override {
        forEachIndex(view_.tiles.size(), [&](std::size_t i) {
            displayTile(view_.tiles[i].tile, rest_[i], edited_[i], editedStrength(), exposureGain, displayed_);
        });
    }

    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const Transfer> transfer_;
    View view_;
    ShadowTracer tracer_;
    PatchLighting patchLighting_;
    ViewShadows viewShadows_;
    Transport transport_;
    std::list<LampShadows> kept_; ///< Most recently used first.
    std::vector<vec4> direct_;
    std::vector<TileRadiance> rest_;
    std::vector<TileRadiance> edited_;
    DisplayImage displayed_;
};

} // namespace

std::unique_ptr<Relighter> makeCpuRelighter(std::shared_ptr<const Stage> stage,
                                            std::shared_ptr<const Transfer> transfer, View view) {
    return std::make_unique<CpuRelighter>(std::move(stage), std::move(transfer), std::move(view));
}

} // namespace matchlight
