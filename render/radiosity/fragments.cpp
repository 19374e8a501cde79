#include "render/radiosity/fragments.h"

#include "core/base/parallel.h"
#include "render/shading/lobe.h"

#include <algorithm>
#include <cmath>

namespace matchlight {
namespace {

constexpr std::array<vec2, 3> wholeOutline{{{0, 0}, {1, 0}, {0, 1}}};
constexpr kernels::MapNode unassignedLeaf{vec3(0.0f), kernels::leafFlag};

std::span<const vec2> outlineOf(const Fragment& fragment) {
    return fragment.outline.empty() ? std::span<const vec2>(wholeOutline) : std::span(fragment.outline);
}

/// The share of the whole side that the `i`th triangle of the outline's fan covers, counting from 2.
float fanShare(std::span<const vec2> outline, std::size_t i) {
    const vec2 a = outline[i - 1] - outline[0];
    const vec2 b = outline[i] - outline[0];
    return std::abs(a.x * b.y - a.y * b.x);
}

float coveredShare(std::span<const vec2> outline) {
    float sum = 0.0f;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        sum += fanShare(outline, i);
    }
    return sum;
}

/// Sutherland and Hodgman's clipping, keeping both parts.
std::array<std::vector<vec2>, 2> clipOutline(std::span<const vec2> outline, vec3 line) {
    std::array<std::vector<vec2>, 2> parts;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const vec2 from = outline[i];
        const vec2 to = outline[(i + 1) % outline.size()];
        const float fromHeight = dot(line, vec3(from, 1.0f));
        const float toHeight = dot(line, vec3(to, 1.0f));
        parts[fromHeight > 0.0f ? 1 : 0].push_back(from);
        if ((fromHeight > 0.0f) != (toHeight > 0.0f)) {
            const vec2 crossing = mix(from, to, fromHeight / (fromHeight - toHeight));
            parts[0].push_back(crossing);
            parts[1].push_back(crossing);
        }
    }
    return parts;
}

/// Maps the unit square to a convex outline, keeping areas in proportion.
vec2 pointInOutline(std::span<const vec2> outline, vec2 u) {
    float left = u.x * coveredShare(outline);
    std::size_t i = 2;
    for (; i + 1 < outline.size() && left > fanShare(outline, i); ++i) {
        left -= fanShare(outline, i);
    }
    const float outwards = std::sqrt(kernels::saturate(left / (fanShare(outline, i) + kernels::tiny)));
    return mix(outline[0], mix(outline[i - 1], outline[i], u.y), outwards);
}

/// Twice the median distance of what the camera sees.
float sceneRadiusOf(const Stage& stage) {
    const Projection projection(stage.scene().camera, {4, 3});
    std::vector<float> distances;
    for (std::uint32_t i = 0; i < 255; ++i) {
        if (const Hit hit = stage.sight(projection.rayThrough(vec2(4.0f, 3.0f) * kernels::evenPoint(i)))) {
            distances.push_back(hit.distance);
        }
    }
    std::ranges::sort(distances);
    return std::max(distances.empty() ? stage.reach() : 2.0f * distances[distances.size() / 2], 1e-3f * stage.reach());
}

} // namespace

Cutter::Cutter(const Stage& stage)
    : stage_(stage), sceneRadius_(sceneRadiusOf(stage)),
      nodes_(2 * stage.scene().mesh->triangles.size(), unassignedLeaf) {}

Fragments Cutter::wholeSides() const {
    const Scene& scene = stage_.scene();
    std::vector<float> brightness(scene.materials.size());
    std::ranges::transform(scene.materials, brightness.begin(), [](const Material& material) {
        return dot(meanMatteAlbedo(material), vec3(0.5f, 0.3f, 0.2f)); // Unequal weights tell hues apart as well.
    });
    Fragments sides(2 * scene.mesh->triangles.size());
    forEachRun(sides.size(), 4096, [&](std::size_t begin, std::size_t end) {
        for (auto root = std::uint32_t(begin); root < end; ++root) {
            const std::uint32_t material = scene.mesh->materialOfTriangle[root / 2];
            const kernels::ShadowTriangle triangle = stage_.triangle(root / 2);
            const vec3 plane = cross(triangle.edge1, triangle.edge2);
            if (!(length(plane) > 0.0f)) {
                continue;
            }
            const vec3 normal = (root % 2 == 0 ? 1.0f : -1.0f) * facing(plane, -plane);
            const Site site{featuresOf({}, normal, brightness[material], scene.materials[material].opacity), 0.0f,
                            root};
            sides[root] = shaped({site, {}, root, {}});
        }
    });
    std::erase_if(sides, [](const Fragment& side) { return side.weight <= 0.0f; });
    return sides;
}

Fragment Cutter::shaped(Fragment fragment) const {
    const kernels::ShadowTriangle triangle = stage_.triangle(fragment.source / 2);
    const std::span<const vec2> outline = outlineOf(fragment);
    const auto offsetOf = [&](vec2 at) { return at.x * triangle.edge1 + at.y * triangle.edge2; };
    const float covered = coveredShare(outline);
    vec3 mean(0.0f);
    vec3 meanSquare(0.0f);
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const vec3 a = offsetOf(outline[i - 1] - outline[0]);
        const vec3 b = offsetOf(outline[i] - outline[0]);
        mean += fanShare(outline, i) / covered * (a + b) / 3.0f;
        meanSquare += fanShare(outline, i) / covered * (a * a + a * b + b * b) / 6.0f;
    }
    const vec3 centroid = triangle.corner + offsetOf(outline[0]) + mean;
    fragment.spread = max(meanSquare - mean * mean, 0.0f);
    fragment.features =
        featuresOf(centroid, directionPart(fragment.features), fragment.features[6], fragment.features[7]);
    fragment.weight = 0.5f * covered * length(cross(triangle.edge1, triangle.edge2));
    return fragment;
}

vec3 Cutter::lineOf(const Fragment& fragment, const Divider& divider) const {
    const kernels::ShadowTriangle triangle = stage_.triangle(fragment.source / 2);
    const vec3 normal = directionPart(fragment.features);
    // The two sides of a wall part at the wall's own plane.
    const vec3 corner = triangle.corner + 4.0f * kernels::clearanceOf(triangle, normal) * normal;
    const auto heightAt = [&](vec3 position) {
        return divider.heightOf(featuresOf(position, normal, fragment.features[6], fragment.features[7]));
    };
    const float height = heightAt(corner);
    return {heightAt(corner + triangle.edge1) - height, heightAt(corner + triangle.edge2) - height, height};
}

std::array<Fragments, 2> Cutter::divide(Fragments fragments, const Divider& divider) {
    constexpr float thinnestPiece = 1e-4f; // Of what is being cut.
    constexpr float deviationsToCorner = 5.0f;
    std::array<Fragments, 2> halves;
    for (Fragment& fragment : fragments) {
        const float height = divider.heightOf(fragment.features);
        if (std::abs(height) > deviationsToCorner * std::sqrt(dot(fragment.spread, vec3(1.0f)))) {
            halves[height > 0.0f ? 1 : 0].push_back(std::move(fragment));
            continue;
        }
        const vec3 line = lineOf(fragment, divider);
        auto parts = clipOutline(outlineOf(fragment), line);
        const float below = coveredShare(parts[0]);
        const float above = coveredShare(parts[1]);
        if (std::min(below, above) <= thinnestPiece * (below + above)) {
            halves[above > below ? 1 : 0].push_back(std::move(fragment));
            continue;
        }
        const auto child = std::uint32_t(nodes_.grow_by(2, unassignedLeaf) - nodes_.begin());
        nodes_[fragment.node] = {line, child};
        for (std::uint32_t part = 0; part < 2; ++part) {
            halves[part].push_back(
                shaped({static_cast<const Site&>(fragment), {}, child + part, std::move(parts[part])}));
        }
    }
    return halves;
}

void Cutter::assign(const Fragments& fragments, std::uint32_t element) {
    for (const Fragment& fragment : fragments) {
        nodes_[fragment.node].next = kernels::leafFlag | element;
    }
}

kernels::PatchPoint Cutter::pointAt(FragmentPoint point) const {
    const kernels::ShadowTriangle triangle = stage_.triangle(point.fragment->source / 2);
    const vec3 normal = directionPart(point.fragment->features);
    return {triangle.corner + point.at.x * triangle.edge1 + point.at.y * triangle.edge2 +
                kernels::clearanceOf(triangle, normal) * normal,
            kernels::packDirection(normal)};
}

std::vector<kernels::MapNode> Cutter::map() const {
    // Threads made the nodes in any order. Each side's tree is gathered in one place, for the rays' sake.
    const auto rootCount = std::ptrdiff_t(2 * stage_.scene().mesh->triangles.size());
    std::vector<kernels::MapNode> map(nodes_.begin(), nodes_.begin() + rootCount);
    map.reserve(nodes_.size());
    const std::function<void(std::size_t)> adoptChildren = [&](std::size_t node) {
        if (const std::uint32_t child = map[node].next; (child & kernels::leafFlag) == 0) {
            const std::uint32_t place = map[node].next = std::uint32_t(map.size());
            map.insert(map.end(), {nodes_[child], nodes_[child + 1]});
            adoptChildren(place);
            adoptChildren(place + 1);
        }
    };
    for (std::ptrdiff_t root = 0; root < rootCount; ++root) {
        adoptChildren(root);
    }
    return map;
}

std::vector<FragmentPoint> spreadOver(std::span<const Fragment> fragments, std::uint32_t count, vec2 shift) {
    double area = 0.0;
    for (const Fragment& fragment : fragments) {
        area += fragment.weight;
    }
    std::vector<FragmentPoint> points(count);
    const Fragment* fragment = fragments.data();
    double passed = 0.0;
    for (std::uint32_t i = 0; i < count; ++i) {
        const vec2 u = kernels::latticePoint(i, count, shift);
        for (; fragment != &fragments.back() && passed + fragment->weight < u.x * area; ++fragment) {
            passed += fragment->weight;
        }
        points[i] = {fragment, pointInOutline(outlineOf(*fragment), {(u.x * area - passed) / fragment->weight, u.y})};
    }
    return points;
}

} // namespace matchlight
