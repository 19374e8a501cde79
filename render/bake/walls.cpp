#include "render/bake/walls.h"

#include <algorithm>

namespace matchlight {
namespace {

struct Sightline {
    const Site* from;
    const Site* to;
    std::optional<Divider> blocker;

    [[nodiscard]] bool crosses(const Divider& divider) const {
        return divider.isAbove(from->features) != divider.isAbove(to->features);
    }
};

Sightline traceSightline(const Stage& stage, const Cluster& cluster, const Site& from, const Site& to, Layers layers) {
    // Clear of the surface's own bumps, and of its curve where that could pass for a layer.
    const float curve =
        layers == Layers::Apart ? distance(directionPart(from.features), directionPart(to.features)) : 0.0f;
    const float lift = (0.02f + 0.2f * curve) * distance(positionPart(from.features), positionPart(to.features));
    const vec3 start = positionPart(from.features) + lift * directionPart(from.features);
    const vec3 span = positionPart(to.features) + lift * directionPart(to.features) - start;
    const Ray ray{start, kernels::unit(span)};
    const Hit hit = lift > 0.0f ? stage.cast(ray) : Hit{};
    if (!hit || hit.distance > length(span)) {
        return {&from, &to};
    }
    const vec3 normal = facing(hit.plane, ray.direction);
    const float height = dot(normal, start + hit.distance * ray.direction);
    const float lean = dot(normal, directionPart(cluster.mean));
    if (std::abs(lean) <= 0.7f) {
        return {&from, &to, Divider{normal, height}};
    }
    if (layers == Layers::Together) {
        return {&from, &to}; // More of the cluster's own surface.
    }
    // Halfway to the layer beneath, since the upper one's own plane would shave off its bumps.
    return {&from, &to,
            Divider{normal, 0.5f * (height + dot(normal, positionPart((lean > 0.0f ? to : from).features)))}};
}

} // namespace

std::optional<Divider> wallAcross(const Stage& stage, const Cluster& cluster, std::span<const Site> sites,
                                  Layers layers) {
    Random random(cluster.begin, cluster.end);
    std::array<Sightline, 20> lines{};
    for (Sightline& line : lines) {
        const Site& from = sites[random.below(sites.size())];
        line = traceSightline(stage, cluster, from, sites[random.below(sites.size())], layers);
    }

    // A wall stops nearly every line that crosses its plane, which furniture does not.
    std::optional<Divider> wall;
    std::ptrdiff_t mostStopped = 1;
    for (const Sightline& candidate : lines) {
        if (!candidate.blocker) {
            continue;
        }
        const Divider& plane = *candidate.blocker;
        const auto crossing = std::ranges::count_if(lines, [&](const Sightline& line) { return line.crosses(plane); });
        const auto stopped = std::ranges::count_if(lines, [&](const Sightline& line) {
            return line.crosses(plane) && line.blocker && std::abs(dot(line.blocker->normal, plane.normal)) > 0.95f;
        });
        if (stopped > mostStopped && 5 * stopped >= 4 * crossing) {
            mostStopped = stopped;
            wall = plane;
        }
    }
    return wall;
}

bool areConnected(const Stage& stage, kernels::PatchPoint a, kernels::PatchPoint b) {
    const vec3 normalA = kernels::unpackDirection(a.normal);
    const vec3 normalB = kernels::unpackDirection(b.normal);
    const vec3 span = b.position - a.position;
    const float bulge = std::max({-dot(span, normalA), dot(span, normalB), 0.0f});
    const vec3 apex = a.position + 0.5f * span + (0.05f * length(span) + bulge) * kernels::unit(normalA + normalB);
    const auto sees = [&](vec3 from) {
        return stage.transmittance({from, kernels::unit(apex - from)}, distance(from, apex)) > 0.0f;
    };
    return sees(a.position) && sees(b.position);
}

} // namespace matchlight
