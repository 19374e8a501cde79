#include "resources/scenes/kit/furnishings.h"
#include "resources/scenes/sets.h"

namespace matchlight::modelling {
namespace {

/// A corner between a red wall and a pale one, with a low platform and a curtain that bounces blue.
Shape studioRoom() {
    constexpr float x = 2.1f;
    constexpr float y = 2.8f;
    constexpr float back = -1.6f;
    constexpr float front = 4.6f;
    const Paint plaster = matte("Plaster", {0.72f, 0.71f, 0.68f});
    const Shape floor = quad({-x, 0, front}, {x, 0, front}, {x, 0, back}, {-x, 0, back})
                            .papered(matte("Boards", {0.62f, 0.52f, 0.4f}, woodGrain(10)), vec2(1.8f));
    const Shape redWall =
        quad({-x, 0, front}, {-x, 0, back}, {-x, y, back}, {-x, y, front}).painted(matte("Red", {0.64f, 0.08f, 0.06f}));
    const Shape walls = quad({-x, 0, back}, {x, 0, back}, {x, y, back}, {-x, y, back}) +
                        quad({x, 0, back}, {x, 0, front}, {x, y, front}, {x, y, back}) +
                        quad({x, 0, front}, {-x, 0, front}, {-x, y, front}, {x, y, front}) +
                        quad({-x, y, back}, {x, y, back}, {x, y, front}, {-x, y, front});
    const Shape skirting = box({-x, -0.01f, back - 0.01f}, {x, 0.11f, back + 0.02f});
    const Shape platform = roundedBox({-0.55f, -0.02f, -0.45f}, {0.55f, 0.22f, 0.45f}, 0.015f).moved({0.1f, 0, -0.95f});
    const Shape drape = curtain({2.2f, 2.7f}, 10).painted(matte("Blue", {0.1f, 0.22f, 0.55f}));
    return floor + redWall + drape.turned(-90).moved({x - 0.12f, 0.02f, -0.4f}) +
           (walls + skirting + platform).painted(plaster);
}

/// A tall jug with a handle and a spout, so that it shows which way it is turned.
Shape tallJug() {
    const std::vector<vec2> outline{{0, 0},         {0.17f, 0},     {0.18f, 0.02f}, {0.16f, 0.06f}, {0.3f, 0.25f},
                                    {0.32f, 0.47f}, {0.12f, 0.66f}, {0.1f, 0.82f},  {0.17f, 0.95f}, {0.15f, 0.96f},
                                    {0.08f, 0.82f}, {0.09f, 0.7f},  {0, 0.68f}};
    const std::vector<vec3> handle{
        {0.1f, 0.82f, 0}, {0.3f, 0.92f, 0}, {0.47f, 0.72f, 0}, {0.38f, 0.48f, 0}, {0.27f, 0.4f, 0}};
    const std::vector<vec3> spout{{-0.22f, 0.33f, 0}, {-0.4f, 0.42f, 0}, {-0.36f, 0.68f, 0}, {-0.48f, 0.8f, 0}};
    return (lathe(curve(outline, 3), 44) + tube(curve(handle), 0.026f, 0.034f, 16) +
            tube(curve(spout), 0.06f, 0.024f, 16))
        .painted(glossy("Glaze", {0.8f, 0.79f, 0.75f}, 0.35f));
}

} // namespace

Set studio() {
    const Light key = spot("Key", {warmLight, 24}, {1.2f, 2.4f, 2.0f}, {-0.5f, 0.5f, -0.3f}, 25, 45);
    const Light back = omni("Back", {coolLight, 1.6f}, {1.2f, 2.0f, -0.9f});
    return {.shape = studioRoom(),
            .camera = {.position = {0, 1.55f, 4.1f}, .target = {0, 0.7f, -0.3f}, .fov = 41},
            .rigs = {{{omni("Lamp", {whiteLight, 5.5f}, {0.2f, 1.8f, 0.9f})},
                      {key, back},
                      {key, back, spot("Accent", {candleLight, 7}, {-0.6f, 2.2f, 0.8f}, {-2.1f, 0.9f, -0.3f}, 12, 26),
                       asFill(area("Softbox", {whiteLight, 1.2f}, {-1.0f, 1.5f, 3.2f}, {0, 0.6f, 0}, {1.4f, 1.0f}))}}},
            .props = {{"Jug", tallJug(), {{0.75f, 0, 0.35f}, 15}}}};
}

} // namespace matchlight::modelling
