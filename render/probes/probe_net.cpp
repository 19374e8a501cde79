#include "render/probes/probe_net.h"

#include "render/probes/delaunay.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

namespace matchlight::kernels {
namespace {

using glm::dvec3;

constexpr double thinnestCell = 1e-3; ///< On the hull, as a share of its length.

/// The unit directions, at right angles, in which the points have no thickness: one for a plane and two for a line.
std::vector<dvec3> flatDirectionsOf(std::vector<dvec3> points) {
    constexpr double thinnest = 4.0 * thinnestCell;
    std::array<dvec3, 3> axes{dvec3(1, 0, 0), dvec3(0, 1, 0), dvec3(0, 0, 1)};
    std::vector<dvec3> flat;
    const auto longestOf = [](const auto& vectors) {
        return std::ranges::max(vectors, {}, [](const dvec3& vector) { return dot(vector, vector); });
    };
    for (int dimension = 0; dimension < 3; ++dimension) {
        const bool thick = length(longestOf(points)) > thinnest;
        const dvec3 axis = normalize(thick ? longestOf(points) : longestOf(axes));
        const auto flatten = [&](dvec3& vector) { vector -= dot(vector, axis) * axis; };
        std::ranges::for_each(points, flatten);
        std::ranges::for_each(axes, flatten);
        if (!thick) {
            flat.push_back(axis);
        }
    }
    return flat;
}

/// The corners of the net, about their mean and within about 1 of it. Corner i belongs to probe i modulo their number.
struct NetCorners {
    std::vector<dvec3> points;
    dvec3 centre{0.0};
    double scale = 0.0;

    explicit NetCorners(const std::vector<Probe>& probes) {
        for (const Probe& probe : probes) {
            centre += points.emplace_back(probe.position);
        }
        centre /= double(probes.size());
        for (dvec3& point : points) {
            scale = std::max(scale, length(point -= centre));
        }
        scale = scale > 0.0 ? scale : 1.0;
        std::ranges::for_each(points, [&](dvec3& point) { point /= scale; });

        // Probes in a plane or on a line stand for a prism, with each of them at both its ends.
        for (const dvec3& across : flatDirectionsOf(points)) {
            for (std::size_t i = 0, count = points.size(); i < count; ++i) {
                points.push_back(points[i] + 0.5 * across);
                points[i] -= 0.5 * across;
            }
        }
    }

    /// Whether a corner lies almost in the plane of the other three.
    [[nodiscard]] bool isFlatAt(uvec4 corners, int corner) const {
        const auto from = [&](int step) {
            return points[corners[(corner + step) % 4]] - points[corners[(corner + 1) % 4]];
        };
        const double longest = std::max({length(from(2)), length(from(3)), distance(from(2), from(3))});
        return std::abs(dot(from(0), normalize(cross(from(2), from(3))))) < thinnestCell * longest;
    }

    [[nodiscard]] Tetrahedron tetrahedronOf(uvec4 corners, uvec4 neighbours, uint probeCount) const {
        const dvec3 origin = points[corners.w];
        const glm::dmat3 edges(points[corners.x] - origin, points[corners.y] - origin, points[corners.z] - origin);
        const glm::dmat3 gradients = transpose(inverse(edges * scale));
        return {corners % probeCount,
                neighbours,
                vec4(scale * origin, 0.0f),
                {vec4(gradients[0], 0.0f), vec4(gradients[1], 0.0f), vec4(gradients[2], 0.0f)}};
    }
};

std::vector<uvec4> neighboursOf(const std::vector<uvec4>& corners) {
    std::vector<uvec4> neighbours(corners.size(), uvec4(noTetrahedron));
    std::map<std::array<uint, 3>, std::pair<uint, int>> firstToHave;
    for (uint cell = 0; cell < corners.size(); ++cell) {
        for (int opposite = 0; opposite < 4; ++opposite) {
            const uvec4 all = corners[cell];
            std::array face{all[(opposite + 1) % 4], all[(opposite + 2) % 4], all[(opposite + 3) % 4]};
            std::ranges::sort(face);
            if (const auto [entry, isNew] = firstToHave.try_emplace(face, cell, opposite); !isNew) {
                const auto [other, otherOpposite] = entry->second;
                neighbours[cell][opposite] = other;
                neighbours[other][otherOpposite] = cell;
            }
        }
    }
    return neighbours;
}

/// Points outside the hull are drawn in to it, and in a sliver there the least rounding would make their weights leap.
std::vector<uvec4> withoutHullSlivers(std::vector<uvec4> cells, const NetCorners& corners) {
    const std::vector<uvec4> neighbours = neighboursOf(cells);
    std::vector<uvec4> kept;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        bool sliver = false;
        for (int corner = 0; corner < 4; ++corner) {
            sliver = sliver || (neighbours[cell][corner] == noTetrahedron && corners.isFlatAt(cells[cell], corner));
        }
        kept.insert(kept.end(), sliver ? 0 : 1, cells[cell]);
    }
    return kept.empty() || kept.size() == cells.size() ? cells : withoutHullSlivers(std::move(kept), corners);
}

} // namespace

ProbeNet::ProbeNet(std::vector<Probe> placed) : probes(std::move(placed)) {
    const NetCorners corners(probes);
    const std::vector<uvec4> cells = withoutHullSlivers(delaunayTetrahedra(corners.points), corners);
    const std::vector<uvec4> neighbours = neighboursOf(cells);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        tetrahedra.push_back(corners.tetrahedronOf(cells[i], neighbours[i], uint(probes.size())));
    }

    Bounds box;
    std::ranges::for_each(probes, [&](const Probe& probe) { box.grow(probe.position); });
    netIndex = {vec4(box.lower, 0.0f), vec4(box.upper, 0.0f), vec4(corners.centre, 0.0f)};
    uint previous = 0;
    for (uint i = 0; i < std::size(netIndex.starts); ++i) {
        const uvec3 cell = uvec3(i, i / startsPerSide, i / (startsPerSide * startsPerSide)) % startsPerSide;
        const vec3 middle = mix(box.lower, box.upper, (vec3(cell) + 0.5f) / float(startsPerSide));
        netIndex.starts[i] = previous = walkNet(middle, previous).tetrahedron;
    }
}

std::vector<uvec2> ProbeNet::edges() const {
    std::set<std::pair<uint, uint>> pairs;
    for (const Tetrahedron& cell : tetrahedra) {
        for (int i = 0; i < 16; ++i) {
            if (cell.probes[i / 4] < cell.probes[i % 4]) {
                pairs.emplace(cell.probes[i / 4], cell.probes[i % 4]);
            }
        }
    }
    std::vector<uvec2> all(pairs.size());
    std::ranges::transform(pairs, all.begin(), [](const auto& pair) { return uvec2(pair.first, pair.second); });
    return all;
}

} // namespace matchlight::kernels
