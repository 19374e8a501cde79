#include "resources/scenes/kit/primitives.h"
#include "resources/scenes/sets.h"

namespace matchlight::modelling {

/// Wider than the original, so that it fills a 4:3 frame.
Set cornellBox() {
    const Paint white = matte("White", {0.74f, 0.73f, 0.70f});
    constexpr float x = 1.36f;
    constexpr float y = 2.0f;
    constexpr float z = 1.1f;

    Shape shape = quad({-x, 0, z}, {-x, 0, -z}, {-x, y, -z}, {-x, y, z}).painted(matte("Red", {0.62f, 0.07f, 0.055f}));
    shape += quad({x, 0, -z}, {x, 0, z}, {x, y, z}, {x, y, -z}).painted(matte("Green", {0.13f, 0.44f, 0.11f}));
    shape += quad({-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z});
    shape += quad({-x, y, -z}, {x, y, -z}, {x, y, z}, {-x, y, z});
    shape += quad({-x, 0, -z}, {x, 0, -z}, {x, y, -z}, {-x, y, -z});
    // The blocks sink a little, so that no face lies in the floor.
    shape += box({-0.31f, -0.01f, -0.31f}, {0.31f, 1.2f, 0.31f}).turned(19).moved({-0.47f, 0, -0.35f});
    shape += box({-0.31f, -0.01f, -0.31f}, {0.31f, 0.6f, 0.31f}).turned(-17).moved({0.5f, 0, 0.3f});

    const Light key = spot("Key", {warmLight, 6.5f}, {-0.75f, 1.75f, 0.85f}, {0.3f, 0.4f, -0.1f}, 22, 36);
    const Light back = omni("Back", {coolLight, 0.55f}, {0.75f, 1.35f, -0.5f});
    return {shape.painted(white),
            {.position = {0, 1, 3.9f}, .target = {0, 1, 0}, .fov = 39},
            {{{omni("Lamp", {whiteLight, 1.4f}, {0.3f, 1.45f, 0.3f})},
              {key, back},
              {key, back, spot("Accent", {candleLight, 2.2f}, {-0.3f, 0.2f, 0.8f}, {-1.36f, 1.1f, 0.0f}, 12, 26),
               asFill(omni("Fill", {whiteLight, 0.4f}, {0.4f, 1.1f, 2.2f}))}}}};
}

} // namespace matchlight::modelling
