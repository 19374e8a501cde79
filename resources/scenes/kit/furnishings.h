#pragma once

#include "resources/scenes/kit/patterns.h"
#include "resources/scenes/kit/primitives.h"

/// Things that more than one scene has. Each stands on the origin, facing +Z.
namespace matchlight::modelling {

/// Hangs in the plane z = 0, centred on x = 0.
[[nodiscard]] Shape curtain(vec2 size, int folds);

/// Lies flat, with its spine towards -X.
[[nodiscard]] Shape book(vec3 size, const Paint& cover);

[[nodiscard]] Shape bowl(float radius, float height);
[[nodiscard]] Shape vase(float radius, float height);
[[nodiscard]] Shape flowerPot(float radius, float height); ///< Filled with soil.

/// Grows from the origin along +Z, and droops.
[[nodiscard]] Shape leaf(float length, float width, int rows = 6);

} // namespace matchlight::modelling
