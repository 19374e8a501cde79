#pragma once

#include "render/cpu/shadow_tracer.h"
#include "render/shading/lamps.h"
#include "render/view/view.h"

#include <functional>
#include <span>

namespace matchlight {

/// One layer's radiance in a tile, in rows of tileSide.
using TileRadiance = VectorLanes<std::size_t(tileSide) * tileSide>;

/// The light that reaches a packet's samples.
struct Arriving {
    Lanes<float, kernels::packetSize> visibility;
    VectorLanes<kernels::packetSize> matte{};
    VectorLanes<kernels::packetSize> gloss{};
};

/// One lamp's turn at a layer.
struct TileLight {
    LitLamp lamp;
    kernels::Ambient ambient;
    bool first;                                                ///< Starts the layer afresh, from the backdrop.
    std::span<const vec4> receivers;                           ///< The last lamp brings the indirect light of all.
    std::function<void(std::size_t packet, Arriving&)> adjust; ///< May be empty.
};

/// `visibility` is empty for a fill.
void shadeTile(const ViewTile& tile, const TileLight& light, std::span<const float> visibility, TileRadiance& radiance);

/// Adds the two layers and tone maps them into their place in the image.
void displayTile(Tile tile, const TileRadiance& rest, const TileRadiance& edited, vec3 editedStrength,
                 float exposureGain, DisplayImage& image);

} // namespace matchlight
