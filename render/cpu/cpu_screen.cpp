#include "render/cpu/cpu_screen.h"

#include "render/base/parallel.h"

#include <fmt/core.h>
#include <oneapi/tbb/task_arena.h>

namespace matchlight {

CpuScreen::CpuScreen(std::shared_ptr<const Stage> stage, View view)
    : stage_(std::move(stage)), view_(std::move(view)), tracer_(*stage_), viewShadows_(view_, tracer_),
      rest_(view_.tiles.size()), edited_(view_.tiles.size()), displayed_(view_.size) {}

void CpuScreen::castShadows(const kernels::Lamp& lamp, Visibility& visibility) {
    if (lamp.castsShadows != 0) {
        viewShadows_.cast(lamp, visibility);
    }
}

void CpuScreen::shade(Layer layer, const TileLight& light, const Visibility& visibility) {
    forEachIndex(view_.tiles.size(), [&](std::size_t i) {
        shadeTile(view_.tiles[i], light,
                  light.lamp.lamp.castsShadows != 0 ? std::span(visibility[i]) : std::span<const float>(),
                  radianceOf(layer, i));
    });
}

void CpuScreen::paint(Layer layer, std::span<const LitLamp> lamps, const kernels::Ambient& ambient,
                      std::span<const vec4> receivers) {
    Visibility visibility;
    for (const LitLamp& lit : lamps) {
        castShadows(lit.lamp, visibility);
        shade(layer,
              {{lit.lamp, lit.strength * ambient.directGain},
               ambient,
               &lit == &lamps.front(),
               &lit == &lamps.back() ? receivers : std::span<const vec4>()},
              visibility);
    }
}

void CpuScreen::compose(vec3 editedStrength, float exposureGain) {
    editedStrength_ = editedStrength;
    forEachIndex(view_.tiles.size(), [&](std::size_t i) {
        displayTile(view_.tiles[i].tile, rest_[i], edited_[i], editedStrength, exposureGain, displayed_);
    });
}

Image CpuScreen::radiance() const {
    Image image(view_.size);
    forEachIndex(view_.tiles.size(), [&](std::size_t i) {
        const Tile tile = view_.tiles[i].tile;
        for (int y = 0; y < tile.extent.y; ++y) {
            for (int x = 0; x < tile.extent.x; ++x) {
                const int place = y * tileSide + x;
                image.at(tile.corner.x + x, tile.corner.y + y) =
                    kernels::composeLayers(rest_[i][place], edited_[i][place], editedStrength_);
            }
        }
    });
    return image;
}

std::string CpuScreen::device() const {
    return fmt::format("CPU, {} threads", tbb::this_task_arena::max_concurrency());
}

} // namespace matchlight
