#include "resources/scenes/valley_land.h"

#include "core/base/parallel.h"
#include "resources/scenes/kit/patterns.h"

#include <glm/gtc/noise.hpp>

#include <cmath>

namespace matchlight::modelling {
namespace {

using glm::smoothstep;

/// From -1 to 1, with features of about this many metres.
float undulation(vec2 point, float size) {
    return glm::simplex(point / size + 0.013f * size);
}

/// From 0 to about 1. Each octave is creased, and is strongest on the creases of the one before, as Musgrave's are.
float crags(vec2 point) {
    point += 90.0f * vec2(undulation(point, 800.0f), undulation(point, 710.0f));
    float sum = 0.0f;
    float weight = 1.0f;
    float amplitude = 0.62f;
    float size = 1750.0f;
    for (int octave = 0; octave < 7; ++octave, size *= 0.48f, amplitude *= 0.43f) {
        const float crease = 1.0f - std::abs(undulation(point, size));
        sum += amplitude * weight * crease * crease;
        weight = glm::clamp(0.3f + 1.2f * weight * crease * crease, 0.0f, 1.0f);
    }
    return sum;
}

/// 1 at the centre of an ellipse, fading to 0 at its rim.
float mound(vec2 point, vec2 centre, vec2 radii) {
    return 1.0f - smoothstep(0.0f, 1.0f, length((point - centre) / radii));
}

float valleyHeight(vec2 point) {
    const float offAxis = std::abs(point.x + 60.0f + 170.0f * std::sin(point.y / 520.0f));
    const float sides = smoothstep(60.0f, 1350.0f, offAxis) * (0.4f + 0.6f * smoothstep(-200.0f, 1100.0f, -point.y));
    const float head = smoothstep(1100.0f, 3000.0f, -point.y);
    const float mountains = glm::mix(0.85f * sides, 1.0f, head) * (360.0f + 560.0f * crags(point));

    const float meadows = 2.0f + 2.5f * undulation(point, 170.0f) + 0.5f * undulation(point, 37.0f);
    const vec2 shore = point + 9.0f * vec2(undulation(point, 75.0f), undulation(point, 61.0f));
    const float lake =
        std::max(mound(shore, {-95.0f, -90.0f}, {170.0f, 420.0f}), mound(shore, {-10.0f, 75.0f}, {120.0f, 85.0f}));
    const float floor = glm::mix(mountains + meadows, lakeLevel - 5.0f, smoothstep(0.0f, 0.5f, lake));
    return glm::mix(floor, 0.0f, smoothstep(0.0f, 0.62f, mound(point, {7.0f, -2.0f}, {40.0f, 36.0f})));
}

float steepnessAt(const TerrainTile& ground, vec2 point) {
    const auto rise = [&](vec2 step) { return ground.heightAt(point + step) - ground.heightAt(point - step); };
    return length(vec2(rise({ground.spacing.x, 0.0f}), rise({0.0f, ground.spacing.y})) / (2.0f * ground.spacing));
}

} // namespace

TerrainTile valleyGround() {
    TerrainTile ground{Raster<float>({641, 769}), {-1600.0f, -3500.0f}, vec2(5.0f)};
    forEachIndex(ground.heights.size.height, [&](std::size_t y) {
        for (int x = 0; x < ground.heights.size.width; ++x) {
            ground.heights.at(x, int(y)) = valleyHeight(ground.pointOf({x, y}));
        }
    });
    return ground;
}

float forestAt(const TerrainTile& ground, vec2 point) {
    const float height = ground.heightAt(point);
    const float patchy = undulation(point, 260.0f) + 0.45f * undulation(point, 55.0f);
    const float belt = smoothstep(-15.0f, 45.0f, height) * (1.0f - smoothstep(150.0f, 380.0f, height));
    return smoothstep(0.5f, 0.75f, belt + 0.4f * patchy) * (1.0f - smoothstep(1.0f, 1.3f, steepnessAt(ground, point)));
}

Texture valleyCover(const TerrainTile& ground) {
    const vec2 extent = vec2(ground.lastNode() + 1) * ground.spacing;
    return drawTexture(1024, [&](vec2 uv) {
        const vec2 point = ground.corner - 0.5f * ground.spacing + vec2(uv.x, 1.0f - uv.y) * extent;
        const float height = ground.heightAt(point);
        const float steepness = steepnessAt(ground, point);
        const float broad = tilingNoise(uv, {40, 48}) - 0.5f;
        const float fine = tilingNoise(uv, {420, 500}) - 0.5f;

        vec3 color =
            mix(vec3(0.13f, 0.21f, 0.04f), vec3(0.28f, 0.26f, 0.08f), smoothstep(-0.4f, 0.9f, broad + height / 450.0f));
        color = mix(color, vec3(0.03f, 0.07f, 0.03f) * (1.0f + fine), forestAt(ground, point));
        const float bare = smoothstep(1.4f, 1.7f, steepness + height / 620.0f + 0.25f * (broad + fine));
        color =
            mix(color, vec3(0.23f, 0.22f, 0.22f) * (1.0f + 0.3f * broad + 0.3f * (tilingNoise(uv, {130, 150}) - 0.5f)),
                bare) *
            (1.0f + 0.08f * fine);
        color = mix(vec3(0.36f, 0.32f, 0.24f), color, smoothstep(lakeLevel, lakeLevel + 1.4f, height));
        return mix(color, vec3(0.85f), smoothstep(-15.0f, 15.0f, height - 340.0f - 170.0f * steepness + 90.0f * broad));
    });
}

} // namespace matchlight::modelling
