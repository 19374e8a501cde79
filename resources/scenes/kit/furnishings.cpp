#include "resources/scenes/kit/furnishings.h"

#include <cmath>

namespace matchlight::modelling {

Shape curtain(vec2 size, int folds) {
    const float pitch = size.x / float(folds);
    return sheet(12 * folds, 10, [=](float u, float v) {
        const float wander = 1.1f * tilingNoise({u, 0.3f * v}, {folds, 3});
        const float depth = pitch * (0.38f - 0.14f * v) * (0.6f + 0.6f * tilingNoise({u, 0.0f}, {folds + 1, 1}));
        return vec3((u - 0.5f) * size.x, v * size.y, depth * std::sin(fullTurn * (u * float(folds) + 0.6f * wander)));
    });
}

Shape book(vec3 size, const Paint& cover) {
    const vec3 half(0.5f * size.x, 0.0f, 0.5f * size.z);
    const float board = 0.1f * size.y;
    const Shape side = box({board - half.x, 0, -half.z}, half + board * yAxis);
    const Shape binding = side.repeated(2, (size.y - board) * yAxis) + box(-half, {board - half.x, size.y, half.z});
    const Shape pages = box(board - half, half - board + size.y * yAxis);
    return binding.painted(cover) + pages.painted(matte("Pages", {0.78f, 0.72f, 0.58f}));
}

Shape bowl(float radius, float height) {
    const std::vector<vec2> outline{{0, 0},         {0.42f, 0},    {0.42f, 0.03f}, {0.38f, 0.16f},
                                    {0.8f, 0.4f},   {1, 0.95f},    {0.98f, 1.03f}, {0.94f, 0.95f},
                                    {0.74f, 0.46f}, {0.3f, 0.24f}, {0, 0.24f}};
    return lathe(curve(outline, 2), 40).scaled({radius, height, radius});
}

Shape vase(float radius, float height) {
    const std::vector<vec2> outline{{0, 0},         {0.55f, 0},     {0.58f, 0.02f}, {0.6f, 0.07f}, {1.05f, 0.3f},
                                    {1.05f, 0.55f}, {0.45f, 0.72f}, {0.42f, 0.88f}, {0.64f, 1},    {0.56f, 1.01f},
                                    {0.36f, 0.88f}, {0.38f, 0.7f},  {0, 0.65f}};
    return lathe(curve(outline, 2), 40).scaled({radius, height, radius});
}

Shape flowerPot(float radius, float height) {
    const Shape wall = lathe({{0.68f, 0}, {0.92f, 0.84f}, {1, 0.84f}, {1, 1}, {0.86f, 1}, {0.84f, 0.9f}}, 24);
    const Shape soil = lathe({{0.84f, 0.9f}, {0, 0.9f}}, 24).painted(matte("Soil", {0.06f, 0.04f, 0.03f}));
    return (wall + soil).scaled({radius, height, radius});
}

Shape leaf(float length, float width, int rows) {
    return sheet(2, rows, [=](float u, float v) {
        const float across = (0.5f - u) * width * std::pow(std::max(4.0f * v * (1.0f - v), 0.0f), 0.7f);
        return vec3(across, 0.35f * std::abs(across) - 0.25f * length * v * v, length * v);
    });
}

} // namespace matchlight::modelling
