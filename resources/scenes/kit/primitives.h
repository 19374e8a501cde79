#pragma once

#include "resources/scenes/kit/shape.h"

#include <functional>
#include <numbers>

namespace matchlight::modelling {

inline constexpr float fullTurn = 2.0f * std::numbers::pi_v<float>;

/// Flat, with its corners anticlockwise from the texture's bottom left.
[[nodiscard]] Shape quad(vec3 a, vec3 b, vec3 c, vec3 d);
[[nodiscard]] Shape box(vec3 lower, vec3 upper);
[[nodiscard]] Shape roundedBox(vec3 lower, vec3 upper, float radius, int steps = 2);

/// A smooth sheet over the unit square, which is also its texture's.
[[nodiscard]] Shape sheet(int columns, int rows, const std::function<vec3(float u, float v)>& pointAt);
[[nodiscard]] Shape ball(float radius, int segments = 32);

/// Turns an outline of (radius, height) about the Y axis. Sharp bends in the outline stay sharp.
[[nodiscard]] Shape lathe(const std::vector<vec2>& outline, int segments = 32);
[[nodiscard]] Shape cylinder(float radius, float height, int segments = 24);

/// A round tube along a path, whose radius changes evenly from end to end.
[[nodiscard]] Shape tube(const std::vector<vec3>& path, float firstRadius, float lastRadius, int segments = 10);

/// Rounds a line by cutting its corners, as Chaikin did. The ends stay put.
template <typename Point>
[[nodiscard]] std::vector<Point> curve(std::vector<Point> points, int passes = 3) {
    for (int pass = 0; pass < passes; ++pass) {
        std::vector<Point> cut{points.front()};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            cut.push_back(mix(points[i], points[i - 1], 0.25f));
            cut.push_back(mix(points[i], points[i + 1], 0.25f));
        }
        cut.push_back(points.back());
        points = std::move(cut);
    }
    return points;
}

/// The point of a level circle about the Y axis, so many turns from +Z towards +X.
[[nodiscard]] vec3 around(float turns, float radius, float height = 0.0f);

} // namespace matchlight::modelling
