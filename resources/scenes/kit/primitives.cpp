#include "resources/scenes/kit/primitives.h"

#include <algorithm>
#include <cmath>

namespace matchlight::modelling {
namespace {

Shape cornerGrid(int columns, int rows, const std::function<Corner(int column, int row)>& cornerAt) {
    Shape shape;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Corner first = cornerAt(column, row);
            const Corner opposite = cornerAt(column + 1, row + 1);
            shape.facets.push_back({{first, cornerAt(column + 1, row), opposite}});
            shape.facets.push_back({{first, opposite, cornerAt(column, row + 1)}});
        }
    }
    return shape;
}

/// Each face is a grid whose `cornerAt` gets whole coordinates from 0 to `cells` on the three axes.
Shape cubeGrid(int cells, const std::function<Corner(glm::ivec3)>& cornerAt) {
    Shape shape;
    for (int axis = 0; axis < 3; ++axis) {
        for (const int side : {0, cells}) {
            shape += cornerGrid(cells, cells, [&](int column, int row) {
                glm::ivec3 lattice(side);
                lattice[(axis + 1) % 3] = side == 0 ? row : column;
                lattice[(axis + 2) % 3] = side == 0 ? column : row;
                return cornerAt(lattice);
            });
        }
    }
    return shape;
}

} // namespace

vec3 around(float turns, float radius, float height) {
    const float angle = fullTurn * glm::fract(turns);
    return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

Shape quad(vec3 a, vec3 b, vec3 c, vec3 d) {
    const std::array points{a, b, d, c};
    return cornerGrid(1, 1, [&](int u, int v) { return Corner{.position = points[2 * v + u], .uv = vec2(u, v)}; });
}

Shape box(vec3 lower, vec3 upper) {
    return cubeGrid(1, [&](glm::ivec3 lattice) { return Corner{mix(lower, upper, glm::bvec3(lattice))}; });
}

Shape roundedBox(vec3 lower, vec3 upper, float radius, int steps) {
    return cubeGrid(2 * steps + 1, [&](glm::ivec3 lattice) {
        const glm::bvec3 upperHalf = greaterThan(lattice, glm::ivec3(steps));
        const vec3 normal = normalize(vec3(lattice - steps - glm::ivec3(upperHalf)));
        return Corner{mix(lower + radius, upper - radius, upperHalf) + radius * normal, normal};
    });
}

Shape sheet(int columns, int rows, const std::function<vec3(float, float)>& pointAt) {
    return cornerGrid(columns, rows, [&](int column, int row) {
        const vec2 uv = vec2(column, row) / vec2(columns, rows);
        // Slopes are taken a little way in from the edges, where a sheet may close to a point.
        const float step = 0.25f / float(std::max(columns, rows));
        const vec2 at = clamp(uv, step, 1.0f - step);
        const vec3 alongU = pointAt(at.x + step, at.y) - pointAt(at.x - step, at.y);
        const vec3 alongV = pointAt(at.x, at.y + step) - pointAt(at.x, at.y - step);
        return Corner{pointAt(uv.x, uv.y), cross(alongU, alongV), uv};
    });
}

Shape ball(float radius, int segments) {
    const int rings = segments / 2;
    return cornerGrid(segments, rings, [&](int column, int row) {
        const vec2 uv = vec2(column, row) / vec2(segments, rings);
        const float latitude = 0.5f * fullTurn * (uv.y - 0.5f);
        const vec3 normal = around(uv.x, row % rings == 0 ? 0.0f : std::cos(latitude), std::sin(latitude));
        return Corner{radius * normal, normal, uv};
    });
}

Shape lathe(const std::vector<vec2>& outline, int segments) {
    const int bands = int(outline.size()) - 1;
    const auto headingOf = [&](int band) {
        band = std::clamp(band, 0, bands - 1);
        return normalize(outline[band + 1] - outline[band]);
    };
    Shape shape;
    for (int band = 0; band < bands; ++band) {
        shape += cornerGrid(segments, 1, [&](int column, int end) {
            const vec2 own = headingOf(band);
            const vec2 neighbour = headingOf(band + 2 * end - 1);
            const vec2 heading = dot(own, neighbour) > 0.75f ? own + neighbour : own;
            const vec2 uv = vec2(column, band + end) / vec2(segments, bands);
            const vec2 point = outline[band + end];
            return Corner{around(uv.x, point.x, point.y), around(uv.x, heading.y, -heading.x), uv};
        });
    }
    return shape;
}

Shape cylinder(float radius, float height, int segments) {
    return lathe({{0, 0}, {radius, 0}, {radius, height}, {0, height}}, segments);
}

Shape tube(const std::vector<vec3>& path, float firstRadius, float lastRadius, int segments) {
    const int last = int(path.size()) - 1;
    // Each ring's axes follow from the one before, so that the tube does not twist.
    std::vector<glm::mat3> frames;
    vec3 side = normalize(vec3(0.8f, 0.13f, 0.59f));
    for (int i = 0; i <= last; ++i) {
        const vec3 heading = normalize(path[std::min(i + 1, last)] - path[std::max(i - 1, 0)]);
        side = normalize(side - dot(side, heading) * heading);
        frames.emplace_back(side, heading, cross(side, heading));
    }
    return cornerGrid(segments, last, [&](int column, int ring) {
        const vec2 uv = vec2(column, ring) / vec2(segments, last);
        const vec3 normal = frames[ring] * around(uv.x, 1.0f);
        return Corner{path[ring] + glm::mix(firstRadius, lastRadius, uv.y) * normal, normal, uv};
    });
}

} // namespace matchlight::modelling
