#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"

#include <cmath>

namespace matchlight::modelling {
namespace {

constexpr float tableHeight = 0.75f;
constexpr float tableFront = 0.26f;

Shape tableAndWalls() {
    const Shape leg =
        lathe(curve<vec2>({{0.02f, 0}, {0.045f, 0.45f}, {0.02f, 0.52f}, {0.04f, 0.56f}, {0.04f, 0.64f}}, 2));
    Shape table = roundedBox({-0.8f, tableHeight - 0.035f, -0.4f}, {0.8f, tableHeight, tableFront}, 0.008f);
    table += box({-0.75f, 0.56f, -0.37f}, {0.75f, tableHeight - 0.03f, tableFront - 0.02f});
    table += leg.moved({-0.7f, 0, -0.32f}).repeated(2, {1.4f, 0, 0}).repeated(2, {0, 0, 0.49f});

    Shape room = quad({-1.2f, 0, -0.48f}, {1.05f, 0, -0.48f}, {1.05f, 2, -0.48f}, {-1.2f, 2, -0.48f});
    room += quad({1.05f, 0, -0.48f}, {1.05f, 0, 1.2f}, {1.05f, 2, 1.2f}, {1.05f, 2, -0.48f});
    room += quad({-1.2f, 0, 1.2f}, {1.05f, 0, 1.2f}, {1.05f, 0, -0.48f}, {-1.2f, 0, -0.48f});
    return table.papered(glossy("Table", {0.36f, 0.19f, 0.09f}, 0.45f, woodGrain(4)), {1.2f, 0.7f}) +
           room.papered(matte("Plaster", {0.55f, 0.5f, 0.41f}, mottle(0.22f)), vec2(1.1f)) +
           curtain({0.62f, 1.9f}, 6).moved({-0.62f, 0.05f, -0.43f}).painted(matte("Drape", {0.04f, 0.15f, 0.18f}));
}

/// Lies on the table and hangs over its front edge, creased more deeply as it falls.
Shape linenCloth() {
    constexpr float bend = 0.014f;
    const Shape cloth = sheet(70, 110, [](float u, float v) {
        const float pastEdge = glm::mix(0.13f + 0.1f * u, -0.34f + 0.05f * u, v);
        const float angle = glm::clamp(pastEdge / (2.0f * bend), 0.0f, 0.25f * fullTurn);
        const float fall = std::max(pastEdge - 0.5f * fullTurn * bend, 0.0f);
        const float crease = 0.5f + 0.5f * std::sin(fullTurn * (3.6f * u + 1.3f * tilingNoise({u, 0.5f * v}, {3, 3})));
        const float lift = bend + 0.001f + crease * crease * (0.014f * glm::smoothstep(0.75f, 0.3f, v) + 0.2f * fall);
        return vec3(0.42f * (u - 0.5f) - 0.22f * pastEdge - 0.08f, tableHeight - bend + lift * std::cos(angle) - fall,
                    tableFront - 0.008f + std::min(pastEdge, 0.0f) + lift * std::sin(angle));
    });
    return cloth.painted(matte("Linen", {0.8f, 0.78f, 0.72f}));
}

Shape fruitStalk(float height) {
    return tube(curve<vec3>({{0, 0, 0}, {0, 0.014f, 0}, {0.007f, 0.024f, 0}}, 2), 0.0013f, 0.002f, 6)
        .moved(height * yAxis)
        .painted(matte("Stalk", {0.09f, 0.05f, 0.02f}));
}

Shape apple(const Paint& skin) {
    const std::vector<vec2> outline{{0, 0.008f},      {0.015f, -0.003f}, {0.033f, 0.012f}, {0.043f, 0.046f},
                                    {0.031f, 0.074f}, {0.011f, 0.074f},  {0, 0.061f}};
    return lathe(curve(outline, 2), 24).painted(skin) + fruitStalk(0.06f);
}

Shape pear() {
    const std::vector<vec2> outline{{0, 0.003f},      {0.022f, -0.002f}, {0.04f, 0.022f}, {0.034f, 0.053f},
                                    {0.018f, 0.072f}, {0.015f, 0.1f},    {0, 0.102f}};
    return lathe(curve(outline, 2), 24).painted(glossy("Pear", {0.5f, 0.5f, 0.07f}, 0.5f)) + fruitStalk(0.098f);
}

Shape lemon() {
    const std::vector<vec2> outline{{0, -0.043f},     {0.008f, -0.04f}, {0.031f, -0.022f}, {0.031f, 0.02f},
                                    {0.008f, 0.038f}, {0.005f, 0.047f}, {0, 0.047f}};
    return lathe(curve(outline, 2), 24)
        .turned(90, zAxis)
        .moved({0, 0.031f, 0})
        .painted(glossy("Lemon", {0.85f, 0.62f, 0.04f}, 0.45f));
}

Shape fruit() {
    const Paint red = glossy("Apple", {0.55f, 0.035f, 0.025f}, 0.35f);
    const Shape orange = ball(0.039f, 28).painted(glossy("Orange", {0.85f, 0.26f, 0.015f}, 0.5f));
    Shape dish = bowl(0.135f, 0.085f).painted(glossy("Porcelain", {0.8f, 0.8f, 0.78f}, 0.25f));
    dish += orange.moved({-0.056f, 0.078f, 0.03f}) + orange.moved({0.058f, 0.08f, -0.035f});
    dish += apple(red).turned(-22, zAxis).moved({0.02f, 0.042f, 0.048f}) + apple(red).moved({-0.03f, 0.04f, -0.05f});
    dish += apple(glossy("GreenApple", {0.36f, 0.5f, 0.06f}, 0.35f)).turned(18, zAxis).moved({0.008f, 0.1f, -0.005f});
    return dish.moved({0.03f, 0, 0.02f}) + pear().turned(6, zAxis).moved({-0.19f, 0.004f, 0.13f}) +
           lemon().turned(25).moved({0.235f, 0, 0.175f}) + apple(red).turned(14, xAxis).moved({-0.31f, 0.001f, 0.15f});
}

Shape jug() {
    const Shape handle =
        tube(curve<vec3>({{-0.035f, 0.25f, 0}, {-0.1f, 0.285f, 0}, {-0.155f, 0.21f, 0}, {-0.085f, 0.12f, 0}}), 0.011f,
             0.009f, 14);
    return (vase(0.092f, 0.3f) + handle).painted(glossy("Glaze", {0.1f, 0.2f, 0.48f}, 0.27f));
}

Shape bottle() {
    std::vector<vec2> outline = curve<vec2>({{0.04f, 0.18f}, {0.04f, 0.225f}, {0.015f, 0.25f}, {0.014f, 0.325f}});
    outline.insert(outline.begin(), {{0.036f, 0}, {0.04f, 0.005f}});
    const Shape label = lathe({{0.0405f, 0.06f}, {0.0405f, 0.15f}}).painted(matte("Label", {0.74f, 0.66f, 0.48f}));
    const Shape seal = cylinder(0.016f, 0.045f).moved({0, 0.3f, 0}).painted(glossy("Wax", {0.4f, 0.03f, 0.02f}, 0.4f));
    return lathe(outline).painted(glossy("Bottle", {0.012f, 0.05f, 0.018f}, 0.2f)) + label + seal;
}

Shape candleOnBooks() {
    const std::vector<vec2> outline{{0.048f, 0},      {0.048f, 0.008f}, {0.012f, 0.014f}, {0.006f, 0.04f},
                                    {0.022f, 0.056f}, {0.005f, 0.07f},  {0.007f, 0.1f},   {0.022f, 0.108f},
                                    {0.016f, 0.125f}, {0, 0.125f}};
    Shape candle = lathe(curve(outline, 2)).painted(metal("Brass", {0.9f, 0.62f, 0.25f}, 0.45f)) + fruitStalk(0.222f);
    candle += cylinder(0.0105f, 0.115f).moved({0, 0.12f, 0}).painted(matte("Candle", {0.82f, 0.76f, 0.6f}));
    return book({0.17f, 0.036f, 0.24f}, matte("RedCloth", {0.28f, 0.045f, 0.035f})).turned(68) +
           book({0.145f, 0.028f, 0.2f}, matte("GreenCloth", {0.06f, 0.15f, 0.1f})).turned(-75).moved({0, 0.036f, 0}) +
           candle.moved({0, 0.064f, 0});
}

} // namespace

Set stillLife() {
    const Shape things = fruit() + jug().turned(12).moved({-0.17f, 0, -0.14f}) + bottle().moved({0.13f, 0, -0.2f}) +
                         candleOnBooks().moved({0.32f, 0, -0.03f});
    const vec3 subject(0.0f, 0.85f, -0.03f);
    const Light key = spot("Key", {warmLight, 6.0f}, {-0.85f, 1.5f, 0.7f}, subject, 14, 30);
    const Light rim = omni("Rim", {coolLight, 0.5f}, {0.75f, 1.3f, -0.15f});
    return {tableAndWalls() + linenCloth() + things.moved(tableHeight * yAxis),
            {.position = {0.02f, 1.2f, 1.5f}, .target = {0.02f, 0.86f, 0}, .fov = 27},
            {{{omni("Lamp", {whiteLight, 2.8f}, {-0.6f, 1.4f, 0.55f})},
              {key, rim},
              {spot("Key", {warmLight, 4.8f}, {-0.55f, 1.6f, 0.6f}, subject, 9, 22),
               omni("Candle", {candleLight, 0.09f}, {0.32f, 1.09f, -0.03f}),
               spot("Background", {coolLight, 1.5f}, {0.8f, 1.5f, 0.1f}, {-0.2f, 1.0f, -0.48f}, 10, 28),
               asFill(area("Softbox", {whiteLight, 1.1f}, {0.6f, 1.1f, 1.0f}, subject, {0.6f, 0.5f}))}}}};
}

} // namespace matchlight::modelling
