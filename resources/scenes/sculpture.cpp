#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"

#include <cmath>

namespace matchlight::modelling {
namespace {

/// The floor sweeps up into the back wall, as a photographer's backdrop does.
Shape cyclorama() {
    const std::vector<vec2> sweep =
        curve<vec2>({{3.5f, 0}, {1, 0}, {-1, 0}, {-2.3f, 0}, {-2.3f, 1.3f}, {-2.3f, 3}, {-2.3f, 4.6f}}, 4);
    const auto last = float(sweep.size() - 1);
    const Shape backdrop = sheet(1, int(last), [&](float u, float v) {
        const auto step = std::size_t(std::min(v * last, last - 1.0f));
        const vec2 point = mix(sweep[step], sweep[step + 1], v * last - float(step));
        return vec3(8.0f * (u - 0.5f), point.y, point.x);
    });
    const Shape drape = curtain({1.7f, 4.4f}, 8).painted(matte("Velvet", {0.36f, 0.025f, 0.035f}));
    return backdrop.painted(matte("Backdrop", {0.56f, 0.57f, 0.58f})) + drape.turned(25).moved({-2.85f, 0.01f, -0.6f}) +
           drape.turned(-25).moved({2.85f, 0.01f, -0.6f});
}

/// A trefoil knot standing on two lobes. Its section is a rounded triangle that twists and swells.
Shape knot() {
    const auto spine = [](float turns) {
        const float t = fullTurn * turns;
        return 0.2f *
               vec3(std::sin(t) + 2 * std::sin(2 * t), 2 * std::cos(2 * t) - std::cos(t), 1.15f * std::sin(3 * t));
    };
    return sheet(36, 300, [&](float u, float v) {
        const vec3 heading = normalize(spine(v + 0.001f) - spine(v - 0.001f));
        const vec3 side = normalize(cross(heading, zAxis));
        const float swell = 0.1f - 0.011f * std::cos(6.0f * fullTurn * v) + 0.02f * length(vec2(spine(v)));
        const vec3 section = around(u, swell * (1.0f + 0.16f * std::cos(3.0f * fullTurn * (u + v))));
        return spine(v) + section.x * side + section.z * cross(side, heading);
    });
}

Shape flame() {
    return sheet(32, 60, [](float u, float v) {
        const float girth = 0.12f * std::pow(std::max(std::sin(0.5f * fullTurn * std::pow(v, 0.8f)), 0.0f), 1.2f);
        const vec3 section = around(u, girth + 0.025f * (1.0f - v)) * vec3(1.15f, 1, 0.6f);
        const float twist = 0.6f * v;
        return section.x * around(twist + 0.25f, 1) + section.z * around(twist, 1) +
               vec3(0.05f * std::sin(fullTurn * v), 1.05f * v, 0);
    });
}

Shape cairn() {
    Shape stones;
    float height = 0.0f;
    for (const vec3 stone :
         {vec3(0.24f, 0.11f, 0), vec3(0.18f, 0.09f, 0.03f), vec3(0.14f, 0.07f, -0.02f), vec3(0.085f, 0.06f, 0.01f)}) {
        const vec3 radii(stone.x, stone.y, 0.85f * stone.x);
        stones += ball(1).scaled(radii).turned(200.0f * stone.z, zAxis).moved({stone.z, height + 0.97f * stone.y, 0});
        height += 1.93f * stone.y;
    }
    return stones;
}

Shape plinth(float width, float depth, float height) {
    return roundedBox({-0.5f * width, -0.02f, -0.5f * depth}, {0.5f * width, height, 0.5f * depth}, 0.012f);
}

} // namespace

Set sculpture() {
    constexpr float stageHeight = 0.2f;
    const Paint white = matte("Plinth", {0.74f, 0.73f, 0.7f});
    const Shape stage = lathe({{1.85f, 0}, {1.85f, 0.1f}, {1.65f, 0.1f}, {1.65f, stageHeight}, {0, stageHeight}}, 96)
                            .papered(glossy("Boards", {0.5f, 0.33f, 0.19f}, 0.5f, woodGrain(12)), vec2(2.0f));
    const Shape centre = plinth(1.1f, 0.8f, 0.55f).painted(glossy("Slate", {0.07f, 0.075f, 0.085f}, 0.5f)) +
                         knot().moved({0, 1.04f, 0}).painted(glossy("Marble", {0.8f, 0.78f, 0.73f}, 0.35f));
    const Shape left = plinth(0.32f, 0.32f, 0.62f).painted(white) +
                       flame().moved({0, 0.61f, 0}).painted(metal("Bronze", {0.85f, 0.52f, 0.22f}, 0.5f));
    const Shape right = plinth(0.5f, 0.5f, 0.3f).painted(white) +
                        cairn().moved({0, 0.3f, 0}).painted(matte("Terracotta", {0.56f, 0.2f, 0.1f}));
    const Shape pieces =
        centre.turned(-14) + left.turned(20).moved({-1.17f, 0, -0.2f}) + right.turned(30).moved({1.08f, 0, 0.45f});

    const vec3 subject(0.0f, 1.15f, 0.0f);
    const Light key = spot("Key", {warmLight, 66}, {-2.4f, 3.6f, 2.8f}, subject, 17, 31);
    const Light rim = spot("Rim", {coolLight, 36}, {2.0f, 3.5f, -1.6f}, subject, 16, 30);
    return {cyclorama() + stage + pieces.moved(stageHeight * yAxis),
            {.position = {0, 1.65f, 6.4f}, .target = {0, 1.05f, 0}, .fov = 29},
            {{{spot("Key", {whiteLight, 60}, {2.3f, 3.5f, 3.0f}, subject, 18, 34)},
              {key, rim},
              {spot("Key", {warmLight, 55}, {-1.9f, 4.2f, 1.9f}, subject, 14, 24), rim,
               spot("Background", {{0.12f, 0.35f, 1.0f}, 8}, {0, 0.35f, -0.7f}, {0, 1.9f, -2.3f}, 15, 60),
               asFill(area("Softbox", {whiteLight, 1.3f}, {2.6f, 1.6f, 3.4f}, subject, {1.6f, 1.2f}))}}}};
}

} // namespace matchlight::modelling
