#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"

#include <cmath>

namespace matchlight::modelling {
namespace {

constexpr float westWall = -2.5f;
constexpr float eastWall = 2.5f;
constexpr float northWall = -2.2f;
constexpr float southWall = 3.2f;
constexpr float ceilingHeight = 2.7f;

Paint trimPaint() {
    return glossy("Trim", {0.8f, 0.79f, 0.75f}, 0.5f);
}

Paint walnut() {
    return glossy("Walnut", {0.24f, 0.115f, 0.05f}, 0.45f);
}

/// With a window, 1.9 m wide and centred on z = -0.5.
Shape westWallWithWindow() {
    constexpr float outside = westWall - 0.25f;
    Shape wall = box({outside, 0, northWall}, {westWall, ceilingHeight, -1.45f});
    wall += box({outside, 0, 0.45f}, {westWall, ceilingHeight, southWall});
    wall += box({outside, 0, -1.45f}, {westWall, 0.7f, 0.45f}) +
            box({outside, 2.35f, -1.45f}, {westWall, ceilingHeight, 0.45f});

    Shape frame = box({-2.68f, 0.7f, -1.46f}, {-2.62f, 2.35f, -1.4f}).repeated(4, {0, 0, 0.62f});
    frame += box({-2.675f, 0.71f, -1.45f}, {-2.625f, 0.755f, 0.45f}).repeated(4, {0, 0.535f, 0});
    frame += box({-2.62f, 0.68f, -1.52f}, {-2.43f, 0.72f, 0.52f});
    const Shape curtains =
        curtain({0.55f, 2.45f}, 5).turned(90).moved({-2.36f, 0.03f, -1.68f}).repeated(2, {0, 0, 2.36f});
    const Shape rod = cylinder(0.014f, 3.1f, 12).turned(90, xAxis).moved({-2.36f, 2.49f, -2.05f});
    return wall + frame.painted(trimPaint()) + curtains.painted(matte("Curtain", {0.76f, 0.7f, 0.58f})) +
           rod.painted(walnut());
}

Shape roomShell() {
    constexpr float thick = 0.25f;
    const vec3 lower(westWall - thick, 0, northWall - thick);
    const vec3 upper(eastWall + thick, ceilingHeight, southWall + thick);
    Shape walls = westWallWithWindow() + box({eastWall, 0, northWall}, {upper.x, upper.y, southWall});
    walls += box({lower.x, 0, southWall}, upper) + box(lower + upper.y * yAxis, upper + thick * yAxis);
    const Shape featureWall = box(lower, {upper.x, upper.y, northWall}).painted(matte("Sage", {0.33f, 0.43f, 0.38f}));
    const Shape floor = box(lower - thick * yAxis, {upper.x, 0, upper.z});
    const auto border = [](float bottom, float top, float depth) {
        return box({westWall, bottom, northWall}, {eastWall, top, northWall + depth}) +
               box({westWall, bottom, northWall + depth}, {westWall + depth, top, southWall}) +
               box({eastWall - depth, bottom, northWall + depth}, {eastWall, top, southWall});
    };
    // A hedge hides the black below the horizon.
    const Shape hedge = box({-5, -0.25f, -6}, {-4.8f, 1.5f, 2}).painted(matte("Hedge", {0.3f, 0.36f, 0.14f}));
    return hedge + walls.painted(matte("Plaster", {0.78f, 0.75f, 0.69f})) + featureWall +
           (border(0, 0.13f, 0.018f) + border(2.61f, ceilingHeight, 0.04f)).painted(trimPaint()) +
           floor.papered(glossy("Oak", {0.56f, 0.36f, 0.19f}, 0.5f, woodGrain(14)), vec2(2.0f));
}

Shape cushion(vec3 color, std::string name) {
    const Shape face = sheet(12, 12, [](float u, float v) {
        const vec2 at = 2.0f * vec2(u, v) - 1.0f;
        const vec2 fullness = max(1.0f - at * at, 0.0f);
        return vec3(0.21f * at * (1.0f - 0.08f * vec2(fullness.y, fullness.x)),
                    0.08f * std::pow(fullness.x * fullness.y, 0.45f));
    });
    return (face + face.scaled({1, 1, -1})).turned(-20, xAxis).painted(matte(std::move(name), color));
}

/// A sofa, or with one seat an armchair.
Shape seating(int seats, const Paint& fabric) {
    constexpr float seat = 0.62f;
    const float half = 0.5f * seat * float(seats);
    Shape body = roundedBox({-half - 0.05f, 0.15f, -0.42f}, {half + 0.05f, 0.3f, 0.4f}, 0.025f);
    body += roundedBox({-half - 0.05f, 0.16f, -0.44f}, {half + 0.05f, 0.76f, -0.3f}, 0.04f);
    body += roundedBox({-half - 0.15f, 0.145f, -0.43f}, {-half, 0.6f, 0.42f}, 0.05f, 3)
                .repeated(2, {2 * half + 0.15f, 0, 0});
    const Shape back = roundedBox({-half, 0, -0.09f}, {seat - half, 0.45f, 0.09f}, 0.07f, 3).turned(-11, xAxis);
    body += (roundedBox({-half, 0.29f, -0.3f}, {seat - half, 0.45f, 0.44f}, 0.055f, 3) + back.moved({0, 0.43f, -0.2f}))
                .repeated(seats, seat * xAxis);
    const Shape leg = lathe({{0.015f, 0}, {0.028f, 0.16f}}, 12).moved({-half - 0.06f, 0, -0.35f});
    return body.painted(fabric) +
           leg.repeated(2, {2 * half + 0.12f, 0, 0}).repeated(2, {0, 0, 0.69f}).painted(walnut());
}

Shape roundTable(float radius, float height) {
    const float under = height - 0.03f;
    const Shape top =
        lathe({{0, under}, {radius - 0.02f, under}, {radius, height - 0.01f}, {radius, height}, {0, height}}, 48);
    const Shape leg = tube({{0, 0, 0.8f * radius}, {0, under + 0.01f, 0.55f * radius}}, 0.012f, 0.022f);
    return (top + leg.repeatedAround(3).turned(50)).painted(walnut());
}

Paint bookCloth(Dice& dice) {
    const std::array colors{vec3(0.42f, 0.07f, 0.05f), vec3(0.06f, 0.13f, 0.27f), vec3(0.7f, 0.64f, 0.52f),
                            vec3(0.6f, 0.36f, 0.07f), vec3(0.08f, 0.2f, 0.14f)};
    const auto choice = std::size_t(dice.between(0, float(colors.size())));
    return matte("Book" + std::to_string(choice + 1), colors[choice]);
}

Shape bookcase() {
    constexpr float pitch = 0.39f;
    Shape carcass = box({-0.5f, 0, -0.16f}, {-0.475f, 2.06f, 0.16f}).repeated(2, {0.975f, 0, 0});
    carcass += box({-0.475f, 0.07f, -0.155f}, {0.475f, 0.1f, 0.155f}).repeated(6, pitch * yAxis);
    Dice dice(5);
    Shape contents;
    for (int shelf = 0; shelf < 5; ++shelf) {
        const float level = 0.1f + pitch * float(shelf);
        const float end = shelf == 0 ? 0.42f : dice.between(-0.05f, 0.15f);
        Shape row = shelf == 0 ? Shape() : shelf % 2 == 0 ? bowl(0.11f, 0.09f) : vase(0.07f, 0.25f);
        row = row.moved({0.32f, level, 0.02f}).painted(trimPaint());
        for (float x = -0.47f; x < end;) {
            const vec3 size{dice.between(0.17f, 0.2f), dice.between(0.025f, 0.055f), dice.between(0.2f, 0.31f)};
            const Shape upright = book(size, bookCloth(dice)).turned(90).turned(-90, zAxis);
            row += upright.moved({x, level + 0.5f * size.z, 0.02f});
            x += size.y + 0.002f;
        }
        contents += row.scaled({shelf % 2 == 0 ? 1 : -1, 1, 1});
    }
    return carcass.painted(walnut()) + contents;
}

/// The shade is open at both ends, and a light fits at a height of 1.5 m.
Shape floorLamp() {
    const Shape stand = cylinder(0.14f, 0.02f) + cylinder(0.011f, 1.34f, 12);
    const Shape spokes = tube({{0, 1.33f, 0}, {0, 1.36f, 0.21f}}, 0.003f, 0.003f, 5).repeatedAround(3);
    return (stand + spokes).painted(metal("Brass", {0.9f, 0.62f, 0.25f}, 0.5f)) +
           lathe({{0.22f, 1.35f}, {0.16f, 1.65f}, {0.15f, 1.65f}, {0.21f, 1.35f}, {0.22f, 1.35f}}, 40)
               .painted(matte("Shade", {0.82f, 0.77f, 0.66f}));
}

Shape rubberPlant() {
    Dice dice(11);
    Shape leaves;
    Shape stems;
    for (int stem = 0; stem < 3; ++stem) {
        const vec3 foot(0, 0.3f, 0);
        const vec3 tip = around(0.33f * float(stem), 0.17f, 1.55f - 0.27f * float(stem));
        stems += tube({foot, tip}, 0.012f, 0.005f, 6);
        for (int i = 0; i < 14; ++i) {
            const float height = 0.3f + 0.7f * float(i) / 13.0f;
            const Shape blade = leaf(dice.between(0.24f, 0.34f), 0.14f).moved({0, 0, 0.01f});
            leaves += blade.turned(-15 - 45 * height * height, xAxis)
                          .turned(137.5f * float(i + 5 * stem))
                          .moved(mix(foot, tip, height));
        }
    }
    return flowerPot(0.19f, 0.36f).painted(matte("Clay", {0.55f, 0.22f, 0.11f})) + stems.painted(walnut()) +
           leaves.painted(glossy("Leaf", {0.05f, 0.19f, 0.05f}, 0.45f));
}

/// Hills under a low sun.
Shape painting() {
    const Texture picture = drawTexture(256, [](vec2 uv) {
        vec3 color =
            distance(uv * vec2(1.6f, 1), vec2(1.1f, 0.7f)) < 0.13f ? vec3(0.8f, 0.25f, 0.07f) : vec3(0.8f, 0.7f, 0.52f);
        float level = 0.58f;
        for (const vec3 hill : {vec3(0.62f, 0.38f, 0.2f), vec3(0.16f, 0.27f, 0.3f), vec3(0.03f, 0.07f, 0.13f)}) {
            color = uv.y < level + 0.09f * std::sin(7.0f * uv.x + 20.0f * level) ? hill : color;
            level -= 0.18f;
        }
        return color;
    });
    return box({-0.63f, -0.405f, 0}, {0.63f, 0.405f, 0.03f}).painted(walnut()) +
           quad({-0.6f, -0.375f, 0.032f}, {0.6f, -0.375f, 0.032f}, {0.6f, 0.375f, 0.032f}, {-0.6f, 0.375f, 0.032f})
               .painted(matte("Painting", vec3(0.95f), picture));
}

Shape rug() {
    const Texture weave = drawTexture(512, [](vec2 uv) {
        const vec2 edge = min(uv, 1.0f - uv) * vec2(2.7f, 1.9f);
        const vec2 cell = abs(fract(uv * vec2(9, 6)) - 0.5f);
        const float inset = std::min(edge.x, edge.y);
        const bool line = inset > 0.16f ? std::abs(cell.x + cell.y - 0.5f) < 0.035f : inset > 0.07f && inset < 0.12f;
        return (line ? vec3(0.42f, 0.2f, 0.13f) : vec3(0.76f, 0.7f, 0.6f)) *
               (0.9f + 0.1f * tilingNoise(uv, {160, 120}));
    });
    return roundedBox({0, -0.01f, -1.9f}, {2.7f, 0.012f, 0}, 0.008f, 1)
        .papered(matte("Rug", vec3(0.95f), weave), {2.7f, 1.9f});
}

} // namespace

Set livingRoom() {
    Dice dice(2);
    Shape sofa = seating(3, matte("Sofa", {0.09f, 0.16f, 0.3f}));
    sofa += cushion({0.72f, 0.42f, 0.07f}, "Mustard").turned(22).moved({-0.68f, 0.64f, 0.02f});
    sofa += cushion({0.76f, 0.72f, 0.63f}, "Cream").turned(-20).moved({0.68f, 0.64f, 0.02f});
    const Shape tableTop = bowl(0.13f, 0.08f).painted(trimPaint()).moved({0.15f, 0, -0.08f}) +
                           book({0.2f, 0.03f, 0.27f}, bookCloth(dice)).turned(30).moved({-0.18f, 0, 0.1f});

    Shape shape = roomShell() + sofa.moved({-0.35f, 0, -1.7f}) + painting().moved({-0.35f, 1.65f, northWall});
    shape += rug().moved({-1.65f, 0, 0.5f}) +
             (roundTable(0.46f, 0.42f) + tableTop.moved({0, 0.42f, 0})).moved({-0.2f, 0, -0.45f});
    shape += seating(1, matte("Armchair", {0.55f, 0.17f, 0.07f})).turned(105).moved({-1.6f, 0, -0.1f});
    shape += bookcase().moved({1.85f, 0, -2.01f}) + floorLamp().moved({1.02f, 0, -1.85f});
    shape += rubberPlant().moved({-1.85f, 0, -1.7f});

    const Light lamp = omni("Floor lamp", {{1.0f, 0.72f, 0.42f}, 2.6f}, {1.02f, 1.5f, -1.85f});
    return {shape,
            {.position = {1.35f, 1.4f, 3.05f}, .target = {-0.4f, 1.0f, -1.5f}, .fov = 46},
            {{{omni("Ceiling lamp", {warmLight, 6.5f}, {0.2f, 2.1f, 0.2f})},
              {sun({warmLight, 17}, {0.8f, -0.42f, -0.3f}), sky({coolLight, 11})},
              {lamp, spot("Picture light", {whiteLight, 5}, {-0.35f, 2.6f, -1.1f}, {-0.35f, 1.55f, -2.2f}, 18, 34),
               spot("Downlight", {warmLight, 9}, {-0.9f, 2.6f, 0.2f}, {-0.8f, 0, -0.1f}, 20, 38),
               sky({{0.25f, 0.4f, 1.0f}, 0.6f}), asFill(omni("Fill", {whiteLight, 1.2f}, {1.2f, 1.6f, 1.8f}))}}}};
}

} // namespace matchlight::modelling
