#include "render/gl/gl_props.h"

#include "core/scene/props.h"
#include "render/gl/gl_terrain.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace matchlight {
namespace {

constexpr std::size_t keptGpuBytes = std::size_t(256) << 20; ///< For a layer's shadows, and as much for its patches.

} // namespace

GlProps::GlProps(const Scene& scene, const Transfer& transfer, const View& view, GlScreen& screen,
                 const GlTransport& transport)
    : screen_(screen), scene_(screen.view()), transport_(transport), anythingGlows_(anythingGlows(scene)),
      view_(screen.context(), scene, transfer, view), probes_(screen.context(), transfer, transport, view_),
      surfels_(screen.context(), transfer.selfTransfers, view_), propPasses_(screen.context(), &view_.props()),
      pastProps_(screen.context(), scene_.sampleCount_ * sizeof(float)),
      pastPropsImage_(screen.context(), emptyShadowImage(view).pixels), layers_([&] {
          const auto layer = [&] {
              return LayerLight{{screen.context(), transfer.bounce.rowCount() * sizeof(vec4)},
                                {screen.context(), transfer.finalGather.rowCount() * sizeof(vec4)}};
          };
          return std::array<LayerLight, 2>{layer(), layer()};
      }()),
      shadeScene_(screen.context(), "shade_beside_props"), shadeProps_(screen.context(), "shade_props"),
      resolve_(screen.context(), "resolve_props") {}

void GlProps::pose(const Poses& poses) {
    screen_.turns().take(std::array{darkLamp()}, {}, [&](const kernels::Lamp&, bool) {
        view_.find(poses);
        surfels_.startPlacing();
        view_.sample(scene_);
    });
}

void GlProps::lightLayer(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) {
    TileList& all = layers_[std::size_t(layer)].changed;
    all.resize(view_.tiles().count());
    std::iota(all.begin(), all.end(), 0);
    takeTurns(layer, lamps, ambient, Lights::Changed);
}

void GlProps::relight(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient) {
    // With one light in the rig, the other layer is black wherever the props stand.
    if (kernels::largest(lamps.front().strength + ambient.keySky + ambient.fillSky) > 0.0f ||
        (anythingGlows_ && ambient.glow > 0.0f)) {
        takeTurns(layer, lamps, ambient, Lights::Same);
    }
}

void GlProps::takeTurns(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient, Lights lights) {
    LayerLight& light = layers_[std::size_t(layer)];
    TileList changed = view_.tiles().near();
    for (const LitLamp& lit : lamps) {
        changed = unionOf(changed, view_.tiles().shadowedBy(lit.lamp));
    }
    view_.markTiles(changed, unionOf(changed, std::exchange(light.changed, changed)));

    const std::size_t shadowBytes = scene_.sampleCount_ * sizeof(float);
    const bool keepsPatches = lamps.size() * probes_.keptBytes() <= keptGpuBytes;
    const bool lightsPatches = lights == Lights::Changed || !keepsPatches;
    while (light.patchLight.size() < (keepsPatches ? lamps.size() : 1)) {
        light.patchLight.emplace_back(screen_.context(), probes_.keptBytes());
    }
    std::size_t turn = 0;
    std::size_t key = 0;
    screen_.turns().take(lamps, ambient, [&](const kernels::Lamp& lamp, bool last) {
        const bool kept = lamp.castsShadows != 0 && key * shadowBytes < keptGpuBytes;
        if (kept && key == light.sceneShadows.size()) {
            light.sceneShadows.emplace_back(screen_.context(), shadowBytes);
        }
        const GlBuffer& sceneShadows = kept ? light.sceneShadows[key++] : scene_.visibility_;
        if (lightsPatches) {
            transport_.lightPatches(screen_.tree());
        }
        castShadows(lamp, lights == Lights::Changed || !kept ? &sceneShadows : nullptr);
        if (lights == Lights::Changed && last) {
            transport_.carryInto(light.cells, light.receivers);
        }
        probes_.addLamp(light.patchLight[keepsPatches ? turn++ : 0], lightsPatches, last, light.cells);
        surfels_.addLamp(last, probes_.rows());
        shade(light, sceneShadows);
    });
    resolve_.run(scene_.pixelCount_,
                 {scene_.firstSlot_, scene_.sampleInSlot_, scene_.colors_, scene_.backdrops_, screen_.radianceOf(layer),
                  view_.props(), view_.slots().covers, view_.slots().colors},
                 {scene_.pixelCount_, 0, 0, 0});
}

// A shadow is the product of what the scene and the props each let through. Each of the four has few and slow rays, so
// they take their steps together.
void GlProps::castShadows(const kernels::Lamp& lamp, const GlBuffer* ofScene) const {
    if (lamp.castsShadows == 0) {
        return propPasses_.wait();
    }
    probes_.startShadows();
    surfels_.startShadows(screen_.tree());
    for (std::uint32_t step = 0; step < GlShadowPasses::stepCount(kernels::hasSoftShadows(lamp)); ++step) {
        propPasses_.start(step, view_.tree(), view_.pastProps());
        scene_.shadowPasses_.start(step, screen_.tree(), view_.pastScene());
        propPasses_.start(step, view_.tree(), {scene_.samples_, scene_.sampleCount_, pastProps_, pastPropsImage_});
        if (ofScene != nullptr) {
            scene_.shadowPasses_.start(step, screen_.tree(),
                                       {scene_.samples_, scene_.sampleCount_, *ofScene, scene_.shadowImage_});
        }
        propPasses_.wait();
    }
    if (const GlSunSheets* sheets = screen_.turns().sheets()) {
        sheets->dimView(view_.slots().samples, view_.slots().pastScene, view_.sampleCount());
        if (ofScene != nullptr) {
            sheets->dimView(scene_.samples_, *ofScene, scene_.sampleCount_);
        }
    }
}

void GlProps::shade(const LayerLight& light, const GlBuffer& sceneShadows) const {
    const GlPropView::Slots& props = view_.slots();
    shadeProps_.start(view_.sampleCount(),
                      {props.samples, props.gloss, props.lighting, props.pastScene, props.pastProps, probes_.rows(),
                       props.colors, view_.props(), surfels_.surfelInSlot(), surfels_.light()},
                      {view_.sampleCount(), 0, 0, 0});
    shadeScene_.run(scene_.sampleCount_,
                    {scene_.samples_, scene_.taps_, scene_.gloss_, scene_.glossTaps_, sceneShadows, light.receivers,
                     scene_.colors_, view_.props(), pastProps_, scene_.fronts_, props.covers, view_.fieldCells()},
                    {scene_.sampleCount_, scene_.glossyPackets_, 0, 0});
}

} // namespace matchlight
