#include "core/terrain/terrain_mesh.h"

#include <array>
#include <cmath>

namespace matchlight {
namespace {

constexpr std::array<std::array<ivec2, 3>, 2> halvesOfCell{{{{{0, 0}, {1, 1}, {1, 0}}}, {{{0, 0}, {0, 1}, {1, 1}}}}};

std::uint32_t appendTerrainCorner(Mesh& mesh, vec3 position, vec3 normal, vec2 uv) {
    mesh.bounds.grow(mesh.positions.emplace_back(position));
    mesh.normals.push_back(normal);
    mesh.uvs.push_back(uv);
    if (!mesh.tints.empty()) {
        mesh.tints.emplace_back(1.0f);
    }
    return std::uint32_t(mesh.positions.size() - 1);
}

vec3 normalOfGround(const TerrainTile& ground, ivec2 node, int stride) {
    vec2 slope(0.0f);
    for (int axis = 0; axis < 2; ++axis) {
        const auto neighbour = [&](int step) {
            ivec2 other = node;
            other[axis] = glm::clamp(node[axis] + step, 0, ground.lastNode()[axis]);
            return std::isnan(ground.heightOf(other)) ? node : other;
        };
        const ivec2 before = neighbour(-stride);
        const ivec2 after = neighbour(stride);
        slope[axis] = (ground.heightOf(after) - ground.heightOf(before)) /
                      (float(std::max(after[axis] - before[axis], 1)) * ground.spacing[axis]);
    }
    return normalize(vec3(-slope.x, 1.0f, -slope.y));
}

/// The triangles of one window.
class WindowMesher {
public:
    WindowMesher(Mesh& mesh, const TerrainTile& ground, const TileWindow& window, ivec2 groundEnd)
        : mesh_(mesh), ground_(ground), window_(window), groundEnd_(groundEnd),
          corners_({window.cells.x + 1, window.cells.y + 1}, unused) {}

    void addCell(ivec2 cell, std::uint32_t material) {
        for (const auto& half : halvesOfCell) {
            const std::array nodes{joined(cell + half[0]), joined(cell + half[1]), joined(cell + half[2])};
            if (nodes[0] != nodes[1] && nodes[1] != nodes[2] && nodes[2] != nodes[0] &&
                !std::isnan(heightOf(nodes[0]) + heightOf(nodes[1]) + heightOf(nodes[2]))) {
                mesh_.triangles.push_back({cornerAt(nodes[0]), cornerAt(nodes[1]), cornerAt(nodes[2])});
                mesh_.materialOfTriangle.push_back(material);
            }
        }
    }

private:
    static constexpr std::uint32_t unused = ~0U;

    [[nodiscard]] bool onSeam(ivec2 node) const {
        const auto inside = greaterThan(inGround(node), ivec2(0)) && lessThan(inGround(node), groundEnd_);
        return any(inside && (equal(node, ivec2(0)) || equal(node, window_.cells)));
    }
    /// Where it meets the coarser window, it keeps only the nodes that both have.
    [[nodiscard]] ivec2 joined(ivec2 node) const { return onSeam(node) ? node - node % 2 : node; }
    [[nodiscard]] ivec2 inGround(ivec2 node) const { return window_.first + window_.stride * node; }
    [[nodiscard]] float heightOf(ivec2 node) const { return ground_.heightOf(inGround(node)); }

    std::uint32_t cornerAt(ivec2 node) {
        std::uint32_t& corner = corners_.at(node.x, node.y);
        if (corner == unused) {
            const vec2 point = ground_.pointOf(inGround(node));
            const ivec2 nearest = min(inGround(node), ground_.lastNode());
            const vec2 share = (vec2(nearest) + 0.5f) / vec2(ground_.lastNode() + 1);
            corner = appendTerrainCorner(mesh_, {point.x, heightOf(node), point.y},
                                         normalOfGround(ground_, nearest, window_.stride * (onSeam(node) ? 2 : 1)),
                                         {share.x, 1.0f - share.y});
        }
        return corner;
    }

    Mesh& mesh_;
    const TerrainTile& ground_;
    TileWindow window_;
    ivec2 groundEnd_;
    Raster<std::uint32_t> corners_;
};

} // namespace

void appendGround(Mesh& mesh, const TerrainTile& ground, std::span<const TileWindow> windows, std::uint32_t material) {
    for (std::size_t level = 0; level < windows.size(); ++level) {
        const TileWindow& window = windows[level];
        const TileWindow finer = level + 1 < windows.size() ? windows[level + 1] : TileWindow{};
        WindowMesher mesher(mesh, ground, window, windows[0].last());
        for (int y = 0; y < window.cells.y; ++y) {
            for (int x = 0; x < window.cells.x; ++x) {
                const ivec2 node = window.first + window.stride * ivec2(x, y);
                if (any(lessThan(node, finer.first) || greaterThanEqual(node, finer.last()))) {
                    mesher.addCell({x, y}, material);
                }
            }
        }
    }
}

void appendClouds(Mesh& mesh, const CloudLayer& clouds, std::uint32_t material) {
    const auto cornerAt = [&](ivec2 corner) {
        const vec2 point = mix(clouds.lower, clouds.upper, vec2(corner));
        return appendTerrainCorner(mesh, {point.x, clouds.height, point.y}, vec3(0.0f), clouds.uvAt(point));
    };
    for (const auto& half : halvesOfCell) {
        mesh.triangles.push_back({cornerAt(half[0]), cornerAt(half[1]), cornerAt(half[2])});
        mesh.materialOfTriangle.push_back(material);
    }
}

} // namespace matchlight
