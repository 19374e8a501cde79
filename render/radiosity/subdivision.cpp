#include "render/radiosity/subdivision.h"

#include "core/base/parallel.h"
#include "render/bake/walls.h"
#include "render/shading/lobe.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace matchlight {
namespace {

/// Decides where a group is best divided, and how urgently.
class GroupJudge {
public:
    GroupJudge(const Stage& stage, const Cutter& cutter)
        : stage_(stage), cutter_(cutter), radius_(cutter.sceneRadius()) {}

    [[nodiscard]] SurfaceGroup groupOf(Fragments fragments, float parentEnclosure) const {
        SurfaceGroup group{std::move(fragments)};
        group.summary = summaryOf(group.fragments);
        Random random(group.summary.begin, group.summary.end);
        const std::vector<Site> sites = probesOf(group, random);
        group.enclosure = glm::mix(enclosureOf(sites, random), parentEnclosure, 0.3f);
        group.nearness = nearnessOf(sites);
        group.verdict = evenDivision(group);
        if (const auto wall = wallAcross(stage_, group.summary, sites, Layers::Apart)) {
            group.verdict = {*wall, 6.0f * group.verdict.urgency};
        }
        return group;
    }

    /// A closer search, for a wall that cuts off only a corner. Daylight on that corner would outshine the rest.
    [[nodiscard]] Partition::Verdict wallOrNothing(const SurfaceGroup& group) const {
        Cluster reseeded = group.summary;
        for (int search = 0; search < 4; ++search) {
            Random random(reseeded.begin, ++reseeded.end);
            if (const auto wall = wallAcross(stage_, reseeded, probesOf(group, random), Layers::Apart)) {
                return {*wall, evenDivision(group).urgency};
            }
        }
        return {};
    }

private:
    [[nodiscard]] std::vector<Site> probesOf(const SurfaceGroup& group, Random& random) const {
        std::vector<Site> sites;
        for (const FragmentPoint point : spreadOver(group.fragments, 16, random.point())) {
            sites.push_back(
                {featuresOf(cutter_.pointAt(point).position, directionPart(point.fragment->features), 0.0f)});
        }
        return sites;
    }

    static Cluster summaryOf(const Fragments& fragments) {
        Cluster summary = clusterOf(std::span(fragments));
        for (const Fragment& fragment : fragments) {
            for (int axis = 0; axis < 3; ++axis) {
                summary.variance[axis] += fragment.spread[axis] * fragment.weight / summary.weight;
            }
        }
        // These seed its random numbers.
        summary.begin = fragments.front().source;
        summary.end = kernels::floatBitsToUint(summary.mean[0] + 2.0f * summary.mean[1] + 3.0f * summary.mean[2]);
        return summary;
    }

    [[nodiscard]] float enclosureOf(std::span<const Site> sites, Random& random) const {
        constexpr float least = 0.04f; // Even a surface that sees only sky has shadows to resolve.
        const vec2 shift = random.point();
        float sum = 0.0f;
        for (std::uint32_t i = 0; i < sites.size(); ++i) {
            const vec2 disc = kernels::discPoint(fract(shift + kernels::evenPoint(i)));
            const Lobe lobe = Lobe::matte(directionPart(sites[i].features));
            const Hit hit = stage_.cast(Ray{positionPart(sites[i].features), lobe.sample(disc).direction});
            sum += std::clamp(hit ? hit.distance / (0.03f * radius_) : 0.0f, least, 1.0f);
        }
        return sum / float(sites.size());
    }

    [[nodiscard]] float nearnessOf(std::span<const Site> sites) const {
        float sum = 0.0f;
        for (const Site& site : sites) {
            const float range = distance(positionPart(site.features), stage_.scene().camera.position);
            sum += kernels::square(radius_ / std::max(range, radius_));
        }
        return sum / float(sites.size());
    }

    [[nodiscard]] static Partition::Verdict evenDivision(const SurfaceGroup& group) {
        const Cluster& summary = group.summary;
        const float size = dot(positionPart(summary.variance), vec3(1.0f));
        const vec3 turning = 4.0f * directionPart(summary.variance);
        const vec2 mixing = 10.0f * vec2(summary.variance[6], summary.variance[7]);
        const float urgency = group.enclosure * group.nearness * std::sqrt(summary.weight * size) *
                              (1.0f + dot(turning, vec3(1.0f)) + mixing.x + mixing.y);
        const Divider divider = summary.dividerFor(
            featuresOf(positionPart(summary.variance) / (size + kernels::tiny), turning, mixing.x, mixing.y));
        return {divider, urgency};
    }

    const Stage& stage_;
    const Cutter& cutter_;
    float radius_;
};

/// Surfaces that face different ways never share an element, and nor do those that glow with those that do not. Nor
/// do fronts with backs, which parts the outside of a board from its inside, and the two sides of a pleated curtain.
std::vector<Fragments> firstGroups(const Scene& scene, Fragments sides) {
    std::vector<Fragments> groups(24);
    for (Fragment& side : sides) {
        const vec3 normal = directionPart(side.features);
        const vec3 leaning = abs(normal) * vec3(1.02f, 1.01f, 1.0f); // So that a wall at 45 degrees stays whole.
        const int axis = leaning.x >= std::max(leaning.y, leaning.z) ? 0 : 1 + int(leaning.z > leaning.y);
        const Material& material = scene.materials[scene.mesh->materialOfTriangle[side.source / 2]];
        const bool glows = kernels::largest(material.finish.emission) > 0.0f;
        groups[axis + (normal[axis] > 0.0f ? 3 : 0) + (glows ? 6 : 0) + 12 * (side.source % 2)].push_back(
            std::move(side));
    }
    std::erase_if(groups, [](const Fragments& group) { return group.empty(); });
    return groups;
}

/// Up to `most` of the groups that are more than `share` as urgent as any.
std::vector<std::size_t> mostUrgent(std::span<const SurfaceGroup> groups, float share, std::size_t most) {
    const auto urgencyOf = [&](std::size_t i) { return groups[i].verdict.urgency; };
    float highest = 0.0f;
    for (const SurfaceGroup& group : groups) {
        highest = std::max(highest, group.verdict.urgency);
    }
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (urgencyOf(i) > share * highest) {
            chosen.push_back(i);
        }
    }
    std::ranges::stable_sort(chosen, std::greater(), urgencyOf);
    chosen.resize(std::min(chosen.size(), most));
    return chosen;
}

/// Puts the halves of each chosen group in its place.
void divideGroups(std::vector<SurfaceGroup>& groups, std::span<const std::size_t> chosen, Cutter& cutter,
                  const GroupJudge& judge, const Progress& progress) {
    std::vector<SurfaceGroup> halves(2 * groups.size());
    forEachIndex(chosen.size(), [&](std::size_t k) {
        progress.throwIfCancelled();
        SurfaceGroup& parent = groups[chosen[k]];
        auto [below, above] = cutter.divide(std::exchange(parent.fragments, {}), parent.verdict.divider);
        if (below.empty() || above.empty()) {
            parent.fragments = std::move(below.empty() ? above : below);
            parent.verdict.urgency = 0.0f;
            return;
        }
        halves[2 * chosen[k]] = judge.groupOf(std::move(below), parent.enclosure);
        halves[2 * chosen[k] + 1] = judge.groupOf(std::move(above), parent.enclosure);
    });
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (!groups[i].fragments.empty()) {
            halves[2 * i] = std::move(groups[i]);
        }
    }
    std::erase_if(halves, [](const SurfaceGroup& group) { return group.fragments.empty(); });
    groups = std::move(halves);
}

} // namespace

std::vector<SurfaceGroup> subdivideSurfaces(const Stage& stage, Cutter& cutter, std::size_t count,
                                            const Progress& progress) {
    const GroupJudge judge(stage, cutter);
    std::vector<Fragments> first = firstGroups(stage.scene(), cutter.wholeSides());
    std::vector<SurfaceGroup> groups(first.size());
    forEachIndex(first.size(), [&](std::size_t i) { groups[i] = judge.groupOf(std::move(first[i]), 1.0f); });

    for (const std::size_t even = count * 4 / 5; groups.size() < even;) {
        progress.report("Dividing the surfaces", float(groups.size()) / float(count));
        const std::vector<std::size_t> chosen = mostUrgent(groups, 0.5f, even - groups.size());
        if (chosen.empty()) {
            break;
        }
        divideGroups(groups, chosen, cutter, judge, progress);
    }
    forEachIndex(groups.size(), [&](std::size_t i) { groups[i].verdict = judge.wallOrNothing(groups[i]); });
    divideGroups(groups, mostUrgent(groups, 0.0f, count - std::min(groups.size(), count)), cutter, judge, progress);
    return groups;
}

} // namespace matchlight
