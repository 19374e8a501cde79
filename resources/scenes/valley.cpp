#include "core/terrain/sun_position.h"
#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"
#include "resources/scenes/valley_land.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace matchlight::modelling {
namespace {

Paint limewash() {
    return matte("Limewash", {0.72f, 0.7f, 0.66f});
}

Paint shingles() {
    return matte("Shingles", {0.26f, 0.065f, 0.04f});
}

Paint larch() {
    return matte("Larch", {0.22f, 0.12f, 0.06f});
}

Paint granite() {
    return matte("Granite", {0.36f, 0.34f, 0.31f});
}

Shape triangle(vec3 a, vec3 b, vec3 c) {
    return {{{{Corner{a}, Corner{b}, Corner{c}}}}};
}

/// Centred on the origin, with its ridge along X. The walls go on below the ground, which need not be level.
Shape gabledHouse(vec3 size, float ridge, const Paint& walls, const Paint& roof) {
    const vec2 half(0.5f * size.x, 0.5f * size.z);
    const Shape gable = triangle({half.x, size.y, -half.y}, {half.x, ridge, 0}, {half.x, size.y, half.y});
    const float pitch = std::atan2(ridge - size.y, half.y);
    const Shape slope = box({-half.x - 0.5f, 0, 0}, {half.x + 0.5f, 0.22f, half.y / std::cos(pitch) + 0.7f})
                            .turned(glm::degrees(pitch), xAxis)
                            .moved({0, ridge, 0});
    return (box({-half.x, -3, -half.y}, {half.x, size.y, half.y}) + gable.repeatedAround(2)).painted(walls) +
           slope.repeatedAround(2).painted(roof);
}

/// A round-headed opening in a stone surround, standing on the origin and facing +Z.
Shape opening(float width, float height, const Paint& filling) {
    const auto arch = [&](float margin, float depth) {
        const float radius = 0.5f * width + margin;
        return box({-radius, -margin, 0}, {radius, height, depth}) +
               cylinder(radius, 0.98f * depth, 12).turned(90, xAxis).moved({0, height, 0});
    };
    return arch(0.18f, 0.08f).painted(matte("Ochre", {0.62f, 0.42f, 0.16f})) + arch(0.0f, 0.12f).painted(filling);
}

Shape chapel() {
    const Paint dark = matte("Pane", {0.02f, 0.025f, 0.035f});
    Shape nave = gabledHouse({13, 6.2f, 7.4f}, 10.4f, limewash(), shingles());
    nave += opening(1.0f, 2.1f, dark).moved({-3.9f, 2.3f, 3.7f}).repeated(3, 3.9f * xAxis).repeatedAround(2);
    nave += box({-6.6f, -3, -3.8f}, {6.6f, 0.7f, 3.8f}).painted(granite());
    const Shape apse = cylinder(3.0f, 8.2f, 20).moved({0, -3, 0}).painted(limewash()) +
                       lathe({{3.4f, 5.1f}, {0, 8.4f}}, 20).painted(shingles());

    Shape face = opening(1.0f, 1.6f, dark).moved({0, 11.6f, 2.1f}) + opening(0.45f, 0.8f, dark).moved({0, 7.0f, 2.1f});
    face += box({-2.25f, 10.4f, 2.0f}, {2.25f, 10.7f, 2.25f}).repeated(2, 4.3f * yAxis).painted(limewash());
    const Shape dome = lathe(
        curve<vec2>({{2.9f, 15.0f}, {1.3f, 15.7f}, {2.9f, 17.0f}, {2.0f, 18.8f}, {0.3f, 19.6f}, {0.05f, 22.6f}}, 2),
        20);
    const Shape cross =
        box({-0.06f, 22.4f, -0.06f}, {0.06f, 24.2f, 0.06f}) + box({-0.5f, 23.5f, -0.05f}, {0.5f, 23.62f, 0.05f});
    const Shape tower = box({-2.1f, -3, -2.1f}, {2.1f, 15, 2.1f}).painted(limewash()) + face.repeatedAround(4) +
                        opening(1.5f, 2.1f, larch()).moved({0, 0.1f, 2.1f}) + dome.painted(shingles()) +
                        cross.painted(matte("Gilt", {0.7f, 0.5f, 0.12f}));
    return nave + apse.moved({6.5f, 0, 0}) + tower.moved({-8.2f, 0, 0});
}

Shape barn() {
    return gabledHouse({8, 3, 6}, 5.2f, larch(), matte("Slate", {0.2f, 0.2f, 0.21f}));
}

/// Runs along +Z from the shore.
Shape jetty() {
    return (box({-0.9f, 0.6f, 0}, {0.9f, 0.75f, 12}) +
            cylinder(0.11f, 3.3f, 6).moved({-0.95f, -2, 3.8f}).repeated(3, 4.0f * zAxis).repeated(2, 1.9f * xAxis))
        .painted(matte("Deck", {0.42f, 0.33f, 0.24f}));
}

/// One metre tall, in tiers of ragged boughs.
Shape spruce(int tiers, int boughs, Dice& dice) {
    Shape crown;
    for (int tier = 0; tier < tiers; ++tier) {
        const float up = float(tier) / float(tiers);
        const vec3 top(0, std::min(up + 1.9f / float(tiers), 1.0f), 0);
        const float turn = dice.between(0, 1);
        const auto tip = [&](int bough) {
            const float reach = bough % 2 == 0 || tiers < 3 ? 0.22f : 0.14f;
            return around(turn + float(bough) / float(boughs), reach * (1.0f - 0.92f * up), 0.04f + 0.9f * up);
        };
        for (int bough = 0; bough < boughs; ++bough) {
            crown += triangle(top, tip(bough), tip(bough + 1));
        }
    }
    return crown.painted(dice.between(0, 1) < 0.6f ? matte("Spruce", {0.035f, 0.09f, 0.035f})
                                                   : matte("Fir", {0.07f, 0.13f, 0.035f}));
}

vec3 standingAt(const TerrainTile& ground, vec2 point) {
    return {point.x, ground.heightAt(point), point.y};
}

/// Farther off, the ground's colour stands in for trees.
Shape woods(const TerrainTile& ground) {
    Dice dice(5);
    Shape trees;
    for (const vec3 tree :
         {vec3(21, -9, 17), vec3(27, -2, 13), vec3(16, -17, 15), vec3(33, -14, 19), vec3(38, 3, 11)}) {
        trees += spruce(9, 16, dice).scaled(tree.z).moved(standingAt(ground, tree));
    }
    for (int attempt = 0; attempt < 3000; ++attempt) {
        const float range = dice.between(90, 1000);
        const vec2 point(range * dice.between(-0.62f, 0.62f), -range);
        if (dice.between(0, 1) < forestAt(ground, point)) {
            trees += spruce(range < 350 ? 4 : 1, range < 350 ? 8 : 5, dice)
                         .scaled(dice.between(11, 20))
                         .moved(standingAt(ground, point) - yAxis);
        }
    }
    return trees;
}

Shape boulders(const TerrainTile& ground) {
    Dice dice(2);
    Shape rocks;
    for (int attempt = 0; attempt < 700; ++attempt) {
        const vec3 place = standingAt(ground, {dice.between(-40, 50), dice.between(-20, 45)});
        if (std::abs(place.y - lakeLevel - 0.2f) < 0.7f) {
            const vec3 size{dice.between(0.4f, 1.3f), dice.between(0.3f, 0.8f), dice.between(0.4f, 1.1f)};
            rocks += ball(1, 6).turned(dice.between(0, 90), dice.direction()).scaled(size).moved(place);
        }
    }
    return rocks.painted(granite());
}

/// Posts and two rails round the front of the knoll.
Shape fence(const TerrainTile& ground) {
    Shape shape;
    const auto post = [&](int i) {
        const vec3 place = vec3(7, 0, -2) + around(0.022f * float(i) - 0.1f, 17.0f);
        return standingAt(ground, {place.x, place.z});
    };
    for (int i = 0; i < 16; ++i) {
        shape += cylinder(0.08f, 1.7f, 5).moved(post(i) - 0.5f * yAxis);
        for (const float height : {0.5f, 1.0f}) {
            shape += tube({post(i) + height * yAxis, post(i + 1) + height * yAxis}, 0.05f, 0.05f, 4);
        }
    }
    return shape.painted(larch());
}

Light valleySun(Glow glow, SkyPoint place) {
    Light light = sun(glow, -directionOf(place));
    light.angle = realSunAngle;
    return light;
}

} // namespace

Set valley() {
    const TerrainTile ground = valleyGround();
    const Shape lake =
        quad({-300, lakeLevel, 200}, {140, lakeLevel, 200}, {140, lakeLevel, -540}, {-300, lakeLevel, -540});
    Shape shape = chapel().turned(-24).moved({5, 0, -1}) + woods(ground) + boulders(ground) + fence(ground) +
                  lake.painted(glossy("Lake", {0.004f, 0.03f, 0.04f}, 0.15f));
    shape += jetty().turned(-50).moved({-12, lakeLevel, 15});
    shape += barn().turned(30).moved(standingAt(ground, {62, -75})) +
             barn().turned(-15).moved(standingAt(ground, {78, -130}));

    const vec3 lantern(1.0f, 0.62f, 0.3f);
    return {shape,
            {.position = {-8, 7, 92}, .target = {-10, 10, 0}, .fov = 38},
            {{{valleySun({{0.45f, 0.6f, 1.0f}, 2.5f}, {120, 32})},
              {valleySun({{1.0f, 0.8f, 0.56f}, 4.6f}, {252, 17}), sky({{0.4f, 0.6f, 1.0f}, 0.62f})},
              {valleySun({{1.0f, 0.42f, 0.22f}, 3.0f}, {250, 5}), sky({{0.3f, 0.38f, 1.0f}, 0.22f}),
               spot("Tower", {lantern, 700}, {-12, 0.5f, 12}, {-2.5f, 11, -4}, 18, 38),
               omni("Porch lantern", {lantern, 45}, {2, 2.5f, 7})}}},
            Land{ground, valleyCover(ground), CloudDescription{.height = 2200, .cover = 0.2f, .size = 700}}};
}

} // namespace matchlight::modelling
