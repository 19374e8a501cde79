#pragma once

#include "core/base/progress.h"
#include "render/view/receivers.h"
#include "render/view/view_points.h"

#include <vector>

namespace matchlight {

/// A tile's view samples, ordered so that those in a packet lie close together. The last packet is padded with black.
struct ViewTile {
    Tile tile;
    std::vector<kernels::SamplePacket> samples;
    std::vector<kernels::TapPacket> taps;
    std::vector<kernels::GlossPacket> gloss; ///< Empty if the whole tile is matte, as are the gloss taps.
    std::vector<kernels::TapPacket> glossTaps;
    std::vector<kernels::Backdrop> backdrop; ///< See TracedTile.
    std::vector<std::uint32_t> wholeSamples; ///< By pixel, in rows of tileSide, where the pixel has one.
    std::vector<kernels::Front> fronts;      ///< By sample, if the scene has props.
    std::uint32_t sampleCount = 0;           ///< Without the padding.
};

void storeSample(kernels::SamplePacket& packet, std::size_t lane, const ViewPoint& point);
void storeGloss(kernels::GlossPacket& packet, std::size_t lane, const ViewPoint& point);

/// Where a packed pixel lies in its tile's rows of tileSide.
[[nodiscard]] inline std::size_t placeInTile(std::uint32_t pixel) {
    return kernels::pixelY(pixel) % tileSide * tileSide + kernels::pixelX(pixel) % tileSide;
}

/// What the camera sees at one image size.
struct View {
    ImageSize size;
    kernels::Eye eye;
    std::vector<ViewTile> tiles;
};

/// See kernels::placeInShadowImage.
[[nodiscard]] inline Raster<float> emptyShadowImage(const View& view) {
    return Raster({view.size.width + 2, view.size.height + 2}, kernels::noShadowRay);
}

/// Which receivers light a view point: around its normal, and along its lobe.
struct TapSources {
    std::function<Receivers::Taps(const ViewPoint&)> matte;
    std::function<Receivers::Taps(const ViewPoint&)> gloss;
};

[[nodiscard]] View sampleView(const Stage& stage, const TapSources& sources, ImageSize size, const Progress& progress);
[[nodiscard]] View sampleView(const Stage& stage, const Receivers& receivers, ImageSize size, const Progress& progress);

} // namespace matchlight
