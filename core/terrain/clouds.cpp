#include "core/terrain/clouds.h"

#include <glm/gtc/noise.hpp>

#include <algorithm>

namespace matchlight {
namespace {

constexpr float cloudsPerPeriod = 8.0f;

Raster<float> cloudDensity(int seed) {
    constexpr int side = CloudLayer::patternSide;
    Raster<float> density({side + 1, side + 1});
    for (int octave = 0; octave < 4; ++octave) {
        const float cells = cloudsPerPeriod * float(1 << octave);
        const float slice = 0.37f + float((unsigned(seed) * 4 + octave) % 289); // Perlin's table has that many.
        for (int y = 0; y <= side; ++y) {
            for (int x = 0; x <= side; ++x) {
                density.at(x, y) +=
                    glm::perlin(vec3(vec2(x, y) * cells / float(side), slice), vec3(cells, cells, 289.0f)) / cells;
            }
        }
    }
    return density;
}

} // namespace

CloudLayer::CloudLayer(const CloudDescription& description, const Bounds& ground)
    : height(description.height), opacity(description.opacity), lower(vec2(ground.lower.x, ground.lower.z) - height),
      upper(vec2(ground.upper.x, ground.upper.z) + height),
      pattern{cloudDensity(description.seed), vec2(0.0f), vec2(cloudsPerPeriod * description.size / patternSide)} {
    std::vector<float>& density = pattern.heights.pixels;
    std::vector<float> ranked = density;
    const auto outline = ranked.begin() + std::ptrdiff_t((1.0f - description.cover) * float(ranked.size() - 1));
    std::ranges::nth_element(ranked, outline);

    // Dividing by the mean gradient turns density into distance.
    constexpr std::size_t row = patternSide + 1;
    double change = 0.0;
    for (std::size_t i = row; i < density.size(); ++i) {
        change += length(density[i] - vec2(density[i - 1], density[i - row]));
    }
    const auto metresPerDensity = float(pattern.spacing.x * double(density.size()) / change);
    for (float& here : density) {
        here = (here - *outline) * metresPerDensity;
    }
}

Material CloudLayer::material() const {
    constexpr int finer = 4;
    auto mask = std::make_shared<Raster<Rgba8>>(ImageSize{finer * patternSide, finer * patternSide});
    for (int y = 0; y < mask->size.height; ++y) {
        for (int x = 0; x < mask->size.width; ++x) {
            mask->at(x, y).a = pattern.heightAt((vec2(x, y) + 0.5f) * pattern.spacing / float(finer)) > 0.0f ? 255 : 0;
        }
    }
    return {.name = materialName, .finish = {.albedo = vec3(0.9f)}, .opacity = opacity, .cutoutMap = mask};
}

} // namespace matchlight
