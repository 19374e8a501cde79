#include "render/gl/gl_view.h"

#include "render/gl/gl_terrain.h"

#include <algorithm>
#include <numeric>

namespace matchlight {
namespace {

using kernels::packetSize;

std::vector<kernels::Backdrop> backdropImage(const View& view) {
    Raster<kernels::Backdrop> image(view.size, {vec3(0.0f), 0.0f});
    for (const ViewTile& part : view.tiles) {
        for (int y = 0; y < part.tile.extent.y && !part.backdrop.empty(); ++y) {
            std::copy_n(&part.backdrop[std::size_t(y) * tileSide], part.tile.extent.x,
                        &image.at(part.tile.corner.x, part.tile.corner.y + y));
        }
    }
    return std::move(image.pixels);
}

} // namespace

/// The tiles laid end to end, glossy ones first, and the list of each pixel's samples.
struct GlView::Layout {
    std::vector<const ViewTile*> tiles;
    std::uint32_t packets = 0;
    std::uint32_t glossyPackets = 0;
    std::vector<std::uint32_t> firstSlot;
    std::vector<std::uint32_t> sampleInSlot;

    explicit Layout(const View& view) : firstSlot(view.size.pixelCount() + 1) {
        for (const ViewTile& tile : view.tiles) {
            tiles.push_back(&tile);
            packets += tile.samples.size();
            glossyPackets += tile.gloss.size();
        }
        std::ranges::stable_partition(tiles, [](const ViewTile* tile) { return !tile->gloss.empty(); });

        forEachSample(view.size.width, [&](std::uint32_t, std::size_t pixel) { ++firstSlot[pixel]; });
        std::partial_sum(firstSlot.begin(), firstSlot.end(), firstSlot.begin());
        sampleInSlot.resize(firstSlot.back());
        forEachSample(view.size.width,
                      [&](std::uint32_t sample, std::size_t pixel) { sampleInSlot[--firstSlot[pixel]] = sample; });
    }

    void forEachSample(std::size_t width, const std::function<void(std::uint32_t, std::size_t)>& visit) const {
        std::uint32_t first = 0;
        for (const ViewTile* tile : tiles) {
            for (std::uint32_t i = 0; i < tile->sampleCount; ++i) {
                const std::uint32_t pixel = tile->samples[i / packetSize].pixel[i % packetSize];
                visit(first + i, kernels::pixelY(pixel) * width + kernels::pixelX(pixel));
            }
            first += tile->samples.size() * packetSize;
        }
    }

    template <typename Packet>
    [[nodiscard]] std::vector<Packet> joined(std::vector<Packet> ViewTile::*member) const {
        std::vector<Packet> all;
        all.reserve(packets);
        for (const ViewTile* tile : tiles) {
            all.insert(all.end(), (tile->*member).begin(), (tile->*member).end());
        }
        return all;
    }
};

GlView::GlView(const GlContext& context, const View& view) : GlView(context, view, Layout(view)) {}

GlView::GlView(const GlContext& context, const View& view, const Layout& layout)
    : pixelCount_(view.size.pixelCount()), sampleCount_(layout.packets * packetSize),
      glossyPackets_(layout.glossyPackets), samples_(context, layout.joined(&ViewTile::samples)),
      taps_(context, layout.joined(&ViewTile::taps)), gloss_(context, layout.joined(&ViewTile::gloss)),
      glossTaps_(context, layout.joined(&ViewTile::glossTaps)), firstSlot_(context, layout.firstSlot),
      sampleInSlot_(context, layout.sampleInSlot), backdrops_(context, backdropImage(view)),
      fronts_(context, layout.joined(&ViewTile::fronts)), visibility_(context, sampleCount_ * sizeof(float)),
      shadowImage_(context, emptyShadowImage(view).pixels), colors_(context, sampleCount_ * sizeof(vec4)),
      shadowPasses_(context), shade_(context, "shade"), resolve_(context, "resolve") {}

void GlView::castShadows(const GlShadowTree& tree, bool soft, const GlSunSheets* sheets) const {
    for (std::uint32_t step = 0; step < GlShadowPasses::stepCount(soft); ++step) {
        shadowPasses_.start(step, tree, {samples_, sampleCount_, visibility_, shadowImage_});
        shadowPasses_.wait();
    }
    if (sheets != nullptr) {
        sheets->dimView(samples_, visibility_, sampleCount_);
    }
}

void GlView::shadeInto(const GlBuffer& layer, const GlBuffer& receivers) const {
    shade_.run(sampleCount_, {samples_, taps_, gloss_, glossTaps_, visibility_, receivers, colors_},
               {sampleCount_, glossyPackets_, 0, 0});
    resolve_.run(pixelCount_, {firstSlot_, sampleInSlot_, colors_, backdrops_, layer}, {pixelCount_, 0, 0, 0});
}

} // namespace matchlight
