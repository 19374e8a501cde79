#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight::modelling {
namespace {

constexpr float bayWidth = 2.6f;
constexpr float walkDepth = 2.4f;
constexpr float archSpring = 2.25f;
constexpr float storeyHeight = 3.8f;
constexpr float halfWall = 0.2f;

Paint limestone() {
    return matte("Limestone", {0.72f, 0.66f, 0.55f});
}

Paint timber() {
    return matte("Timber", {0.2f, 0.11f, 0.06f});
}

Paint terracotta() {
    return matte("Terracotta", {0.5f, 0.18f, 0.09f});
}

Shape column() {
    const Shape shaft = lathe({{0.22f, 0.14f},
                               {0.23f, 0.18f},
                               {0.21f, 0.23f},
                               {0.16f, 0.26f},
                               {0.16f, 0.9f},
                               {0.135f, 1.88f},
                               {0.165f, 1.9f},
                               {0.14f, 1.94f},
                               {0.16f, 2.04f},
                               {0.24f, 2.14f}},
                              20);
    return (shaft + box({-0.25f, 0, -0.25f}, {0.25f, 0.14f, 0.25f}) +
            box({-0.26f, 2.14f, -0.26f}, {0.26f, archSpring, 0.26f}))
        .painted(limestone());
}

/// One bay's wall from the columns up, centred on x = 0, with a ring of stones around its arch.
Shape archedWall() {
    constexpr int stones = 15;
    constexpr float radius = 0.5f * bayWidth - 0.2f;
    const auto onArch = [](float step, float reach, float z) {
        const vec3 point = around(0.5f * step / stones, reach);
        return vec3(point.z, archSpring + point.x, z);
    };
    const auto above = [](vec3 point) { return vec3(point.x, storeyHeight, point.z); };
    Shape face;
    Shape ring;
    for (int stone = 0; stone < stones; ++stone) {
        const auto from = float(stone);
        const vec3 a = onArch(from + 1, radius, halfWall);
        const vec3 b = onArch(from, radius, halfWall);
        face += quad(a, b, above(b), above(a));
        const float proud = halfWall + 0.03f;
        const float outer = radius + 0.19f;
        const float inner = radius - 0.01f;
        ring += quad(onArch(from + 1, inner, proud), onArch(from, inner, proud), onArch(from, outer, proud),
                     onArch(from + 1, outer, proud));
        for (const float reach : {inner, outer}) {
            ring += quad(onArch(from + 1, reach, 0), onArch(from, reach, 0), onArch(from, reach, proud),
                         onArch(from + 1, reach, proud));
        }
    }
    const Shape half = face + ring.painted(limestone());
    const Shape pier = box({radius, archSpring, -halfWall}, {0.5f * bayWidth, storeyHeight, halfWall});
    return half + half.scaled({1, 1, -1}) + pier + pier.turned(180);
}

/// Barrel tiles sloping down towards +Z, to eaves at the origin's height.
Shape tiledRoof(float width, float run) {
    const int rolls = int(width / 0.26f);
    const int courses = int(run / 0.45f);
    const Shape course = sheet(6 * rolls, 1, [=](float u, float v) {
        const float roll = 0.045f * std::cos(fullTurn * u * float(rolls));
        return vec3((u - 0.5f) * width, roll + 0.08f + 0.15f * v, -1.1f * v * run / float(courses));
    });
    const Shape boards = box({-0.5f * width, -0.06f, -run}, {0.5f * width, 0.05f, -0.04f})
                             .turned(glm::degrees(std::atan(0.18f * float(courses) / run)), xAxis);
    return course.repeated(courses, {0, 0.18f, -run / float(courses)}).painted(terracotta()) + boards.painted(timber());
}

Shape shutteredWindow() {
    Shape surround = box({-0.55f, -0.08f, 0}, {0.55f, 0, 0.14f}) + box({-0.5f, 1.3f, 0}, {0.5f, 1.44f, 0.07f});
    surround += box({-0.42f, 0, 0}, {-0.38f, 1.3f, 0.05f}).repeated(3, {0.4f, 0, 0});
    surround += box({-0.38f, 0.85f, 0}, {0.38f, 0.885f, 0.04f});
    Shape shutter = box({0.44f, 0.01f, 0}, {0.49f, 1.29f, 0.06f}).repeated(2, {0.33f, 0, 0});
    shutter += box({0.49f, -0.04f, -0.008f}, {0.77f, 0.04f, 0.008f})
                   .turned(-25, xAxis)
                   .moved({0, 0.06f, 0.03f})
                   .repeated(16, {0, 0.078f, 0});
    return surround.painted(limestone()) +
           (shutter + shutter.scaled({-1, 1, 1})).painted(matte("Shutter", {0.07f, 0.22f, 0.24f})) +
           box({-0.4f, 0, 0}, {0.4f, 1.3f, 0.015f}).painted(glossy("Pane", {0.02f, 0.03f, 0.04f}, 0.3f));
}

Shape doorway() {
    const Shape planks = box({-0.6f, 0, 0}, {-0.41f, 2.2f, 0.05f}).repeated(6, {0.2f, 0, 0});
    return planks.painted(timber()) + (box({-0.78f, 0, 0}, {-0.6f, 2.2f, 0.1f}).repeated(2, {1.37f, 0, 0}) +
                                       box({-0.85f, 2.2f, 0}, {0.85f, 2.42f, 0.12f}))
                                          .painted(limestone());
}

/// An arcade along +X from the origin, facing +Z, with its walk behind it. It reaches on into the corner at -X.
Shape wing(int bays, bool upperStorey) {
    const float length = bayWidth * float(bays);
    const float eaves = upperStorey ? storeyHeight + 2.6f : storeyHeight - 0.14f;
    const vec3 firstBay(0.5f * bayWidth, 0, 0);
    Shape shape = archedWall().moved(firstBay).repeated(bays, bayWidth * xAxis) +
                  column().moved(bayWidth * xAxis).repeated(bays, bayWidth * xAxis);
    shape += box({-walkDepth, 0, -walkDepth - 0.3f}, {length, storeyHeight, -walkDepth});
    shape += box({-walkDepth, storeyHeight - 0.1f, -walkDepth}, {length, storeyHeight - 0.02f, 0});
    shape += doorway().moved({1.5f * bayWidth, 0, -walkDepth}).repeated(2, 2 * bayWidth * xAxis);
    const float start = upperStorey ? -walkDepth - 0.3f : halfWall;
    if (upperStorey) {
        shape += column() + box({start, storeyHeight, -walkDepth - 0.3f}, {length, eaves + 0.14f, halfWall});
        shape += box({start, storeyHeight - 0.06f, 0}, {length, storeyHeight + 0.08f, halfWall + 0.08f})
                     .painted(limestone());
        shape +=
            shutteredWindow().moved(firstBay + vec3(0, storeyHeight + 0.7f, halfWall)).repeated(bays, bayWidth * xAxis);
    }
    return shape + tiledRoof(length - start, walkDepth + 0.9f).moved({0.5f * (length + start), eaves, 0.6f});
}

Shape paving() {
    Dice dice(3);
    const std::array tones{matte("Flagstone1", {0.52f, 0.46f, 0.38f}), matte("Flagstone2", {0.47f, 0.42f, 0.36f}),
                           matte("Flagstone3", {0.55f, 0.46f, 0.36f})};
    Shape shape = box({-12, -0.2f, -9}, {11, -0.012f, 14}).painted(matte("Mortar", {0.3f, 0.27f, 0.22f}));
    for (int row = 0; row < 28; ++row) {
        for (int stone = 0; stone < 17; ++stone) {
            const vec3 corner(-8.2f + float(stone) + 0.5f * float(row % 2), -0.05f, -7.0f + 0.65f * float(row));
            shape += box(corner, corner + vec3(0.975f, 0.05f, 0.625f)).painted(tones[std::size_t(dice.between(0, 3))]);
        }
    }
    return shape;
}

Shape fountain() {
    const Shape basin = lathe({{1.75f, 0},
                               {1.75f, 0.12f},
                               {1.45f, 0.12f},
                               {1.45f, 0.2f},
                               {1.38f, 0.22f},
                               {1.38f, 0.52f},
                               {1.48f, 0.55f},
                               {1.48f, 0.63f},
                               {1.22f, 0.63f},
                               {1.22f, 0.4f}},
                              48);
    const Shape stem = lathe(
        curve<vec2>({{0.34f, 0.4f}, {0.3f, 0.6f}, {0.1f, 0.66f}, {0.26f, 0.9f}, {0.1f, 1.2f}, {0.26f, 1.36f}}, 2), 24);
    const Shape top = bowl(0.72f, 0.32f).moved({0, 1.32f, 0}) + vase(0.15f, 0.62f).moved({0, 1.38f, 0}) +
                      ball(0.11f, 20).moved({0, 2.06f, 0});
    const Shape water = lathe({{1.23f, 0.5f}, {0, 0.5f}}, 48).painted(glossy("Water", {0.04f, 0.2f, 0.22f}, 0.25f));
    return (basin + stem + top).painted(limestone()) + water;
}

/// Leaves scattered over an ellipsoid, around a dark heart that stops light from passing straight through.
Shape foliage(vec3 radii, int leaves, Dice& dice) {
    const std::array greens{matte("Leaf1", {0.07f, 0.19f, 0.04f}), matte("Leaf2", {0.13f, 0.26f, 0.05f})};
    Shape crown = ball(0.72f, 12).scaled(radii).painted(greens[0]);
    for (int i = 0; i < leaves; ++i) {
        const vec3 outward = dice.direction();
        const vec3 at = radii * outward * dice.between(0.72f, 1.0f);
        const vec3 along = 0.1f * normalize(outward + 1.5f * dice.direction());
        const vec3 across = 0.045f * normalize(cross(along, outward + 0.7f * dice.direction()));
        crown += quad(at - along, at + across, at + along, at - across).painted(greens[i % 2]);
    }
    return crown;
}

Shape orangeTree(std::uint32_t seed) {
    Dice dice(seed);
    Shape crown = foliage({0.68f, 0.62f, 0.68f}, 1100, dice);
    for (int i = 0; i < 22; ++i) {
        crown += ball(0.05f, 8).moved(0.62f * dice.direction()).painted(matte("Orange", {0.85f, 0.3f, 0.02f}));
    }
    const Shape trunk =
        tube(curve<vec3>({{0, 0.5f, 0}, {0.05f, 0.9f, 0}, {-0.04f, 1.2f, 0.02f}, {0, 1.6f, 0}}, 2), 0.05f, 0.035f);
    return flowerPot(0.42f, 0.62f).painted(terracotta()) + crown.moved({0, 1.85f, 0}) + trunk.painted(timber());
}

Shape bench() {
    return (roundedBox({-0.85f, 0.38f, -0.22f}, {0.85f, 0.48f, 0.22f}, 0.02f, 1) +
            box({-0.68f, 0, -0.17f}, {-0.52f, 0.39f, 0.17f}).repeated(2, {1.2f, 0, 0}))
        .painted(limestone());
}

} // namespace

Set courtyard() {
    const vec3 corner(-5.2f, 0, -4.2f);
    const Shape north = wing(5, true).papered(matte("Ochre", {0.8f, 0.56f, 0.3f}, mottle(0.2f)), vec2(4.0f));
    const Shape west = wing(5, false).papered(matte("Whitewash", {0.82f, 0.76f, 0.66f}, mottle(0.16f)), vec2(4.0f));
    Shape shape =
        paving() + (north + west.scaled({-1, 1, 1}).turned(90)).moved(corner) + fountain().moved({-0.3f, 0, 0.6f});
    shape += orangeTree(1).moved({-4.0f, 0, -3.0f}) + orangeTree(2).moved({2.6f, 0, -3.1f}) +
             orangeTree(3).moved({-3.9f, 0, 2.3f});
    shape += bench().moved({0.0f, 0, -3.4f});

    const vec3 lantern(1.0f, 0.66f, 0.34f);
    return {shape,
            {.position = {5.2f, 1.9f, 8.8f}, .target = {-1.7f, 2.55f, -2.0f}, .fov = 40},
            {{{sun({{0.4f, 0.58f, 1.0f}, 2.2f}, {-0.7f, -0.62f, -0.36f})},
              {sun({warmLight, 3.2f}, {0.45f, -0.62f, -0.64f}), sky({{0.42f, 0.62f, 1.0f}, 0.62f})},
              {sky({{0.2f, 0.32f, 1.0f}, 0.2f}), omni("North lantern", {lantern, 7}, {-1.3f, 2.7f, -5.3f}),
               omni("Door lantern", {lantern, 6}, {3.9f, 2.7f, -5.3f}),
               omni("West lantern", {lantern, 7}, {-6.3f, 2.7f, -0.3f}),
               spot("Fountain", {whiteLight, 70}, {3.5f, 5.5f, 2.0f}, {-0.3f, 0.8f, 0.6f}, 12, 24)}}}};
}

} // namespace matchlight::modelling
