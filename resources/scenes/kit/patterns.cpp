#include "resources/scenes/kit/patterns.h"

#include "core/image/color.h"
#include "resources/scenes/kit/primitives.h"

#include <cmath>

namespace matchlight::modelling {
namespace {

float hashToUnit(std::uint32_t bits) {
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ (bits >> 16)) * 0x9E3779B1U;
    }
    return float((bits ^ (bits >> 15)) >> 8) / 0x1p24f;
}

float layeredNoise(vec2 uv, ivec2 cells) {
    return 0.5f * tilingNoise(uv, cells) + 0.3f * tilingNoise(uv, 3 * cells) + 0.2f * tilingNoise(uv, 8 * cells);
}

} // namespace

float Dice::between(float least, float most) {
    state_ += 0x61C88647U;
    return glm::mix(least, most, hashToUnit(state_));
}

vec3 Dice::direction() {
    const float height = between(-1.0f, 1.0f);
    return around(between(0.0f, 1.0f), std::sqrt(1.0f - height * height), height);
}

float tilingNoise(vec2 uv, ivec2 cells) {
    const vec2 position = fract(uv) * vec2(cells);
    const vec2 weight = smoothstep(0.0f, 1.0f, fract(position));
    const auto at = [&](int x, int y) {
        const ivec2 cell = (ivec2(position) + ivec2(x, y)) % cells;
        return hashToUnit(cell.x + 1021 * cell.y + 65537 * cells.x);
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), weight.x), glm::mix(at(0, 1), at(1, 1), weight.x), weight.y);
}

Texture drawTexture(int side, const std::function<vec3(vec2)>& colorAt) {
    const auto code = [](float linear) { return std::uint8_t(std::lround(255.0f * encodeSrgb(linear))); };
    auto texture = std::make_shared<DisplayImage>(ImageSize{side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec3 color = clamp(colorAt((vec2(x, side - 1 - y) + 0.5f) / float(side)), 0.0f, 1.0f);
            texture->at(x, y) = {code(color.r), code(color.g), code(color.b)};
        }
    }
    return texture;
}

Texture woodGrain(int planks) {
    return drawTexture(512, [planks](vec2 uv) {
        const float across = uv.y * float(planks);
        const float cut = hashToUnit(std::uint32_t(across) + 17);
        const vec2 inPlank = uv + vec2(cut, 3.0f * cut);
        const float rings = std::sin(fullTurn * (24.0f * inPlank.y + 3.0f * tilingNoise(inPlank, {3, 9})));
        const float tone = 0.5f + 0.16f * cut + 0.3f * layeredNoise(inPlank, {2, 30}) + 0.045f * rings;
        const bool joint =
            glm::fract(across) < float(planks) / 400.0f || (planks > 4 && glm::fract(inPlank.x) < 0.002f);
        return pow(vec3(joint ? 0.5f * tone : tone), vec3(0.9f, 1.05f, 1.2f));
    });
}

Texture mottle(float depth) {
    return drawTexture(256, [depth](vec2 uv) { return vec3(1.0f - depth * layeredNoise(uv, {6, 6})); });
}

} // namespace matchlight::modelling
