#include "render/props/self_transfer.h"

#include "core/scene/props.h"
#include "render/base/parallel.h"
#include "render/rays/stage.h"
#include "render/shading/lobe.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace matchlight {
namespace {

using kernels::noSurfel;
using kernels::Surfel;
using kernels::SurfelGrid;

struct SkinPoint : SurfacePoint {
    float openness = 0.0f; ///< The share of its view that is not the prop.
};

/// The part of a prop's surface that light can reach, as points of equal area.
struct Skin {
    std::vector<SkinPoint> points;
    float area = 0.0f;
};

/// By the face's normal, so that no ray of a convex prop meets it again.
Ray rayLeaving(const SurfacePoint& point, vec2 u) {
    return {point.position, Lobe::matte(point.faceNormal).sample(kernels::discPoint(u)).direction};
}

float opennessOf(const Stage& prop, const SurfacePoint& point) {
    constexpr std::uint32_t looks = 16;
    float open = 0.0f;
    for (std::uint32_t look = 0; look < looks; ++look) {
        open += prop.transmittance(rayLeaving(point, kernels::evenPoint(look)));
    }
    return open / looks;
}

Skin skinOf(const Stage& prop, std::size_t tries) {
    const Mesh& mesh = *prop.scene().mesh;
    std::vector<double> areaUpTo;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        areaUpTo.push_back((triangle == 0 ? 0.0 : areaUpTo.back()) + mesh.areaOf(triangle));
    }
    const double areaEach = areaUpTo.back() / double(tries);
    std::vector<SkinPoint> sides(2 * tries);
    forEachIndex(sides.size(), [&](std::size_t side) {
        const auto index = std::uint32_t(side / 2);
        const auto triangle =
            std::uint32_t(std::ranges::lower_bound(areaUpTo, (index + 0.5) * areaEach) - areaUpTo.begin());
        const vec2 u = kernels::evenPoint(index);
        const Hit hit{triangle, u.x + u.y < 1.0f ? u : 1.0f - u, 0.0f, mesh.planeOf(triangle)};
        SurfacePoint point = prop.surfaceAt(hit, facing(hit.plane, side % 2 == 0 ? hit.plane : -hit.plane));
        point.position += 1e-4f * prop.reach() * point.faceNormal; // Clear of the rounding of a pose.
        sides[side] = {point, prop.opacityAt(hit) > 0.0f ? opennessOf(prop, point) : 0.0f};
    });
    std::erase_if(sides, [](const SkinPoint& side) { return side.openness == 0.0f; });
    Skin skin{std::move(sides)};
    skin.area = float(areaEach * double(skin.points.size()));
    return skin;
}

template <typename Visit>
void forEachTapOf(const SurfelGrid& grid, const SurfacePoint& point, Visit visit) {
    const kernels::SurfelCell cell = surfelCellAt(grid, point.position, point.normal);
    for (int axis = 0; axis < 3; ++axis) {
        for (std::uint32_t node = 0; node < 8; ++node) {
            visit(surfelTapOf(cell, axis, node));
        }
    }
}

/// The points that make up one surfel, each with the sum of the weights so far.
struct Membership {
    std::vector<const SurfacePoint*> points;
    std::vector<float> weightUpTo;

    void add(const SurfacePoint& point, float weight) {
        weightUpTo.push_back((points.empty() ? 0.0f : weightUpTo.back()) + weight);
        points.push_back(&point);
    }
    [[nodiscard]] const SurfacePoint& pick(float share) const {
        return *points[std::ranges::lower_bound(weightUpTo, share * weightUpTo.back()) - weightUpTo.begin()];
    }
};

struct SurfelLayout {
    SurfelGrid grid;
    std::map<std::uint32_t, Membership> bySlot;

    SurfelLayout(const Skin& skin, const Bounds& box, float spacing, std::uint32_t firstSlot) {
        const uvec3 size = uvec3((box.upper - box.lower) / spacing) + 2U;
        grid = {box.centre() - 0.5f * spacing * vec3(size - 1U), spacing, size, firstSlot};
        for (const SkinPoint& point : skin.points) {
            // The inside of a thin vessel shares surfels with the outside, and is seldom seen.
            const float seen = kernels::square(point.openness);
            forEachTapOf(grid, point, [&](kernels::SurfelTap tap) {
                if (tap.weight > 0.01f) {
                    bySlot[tap.slot].add(point, seen * tap.weight);
                }
            });
        }
    }
};

/// A curved surface has several times as many surfels to a cell as a flat one, so a trial sets the spacing.
SurfelLayout layOutSurfels(const Stage& prop, const Skin& skin, float wanted, std::uint32_t firstSlot) {
    const Bounds& box = prop.scene().mesh->bounds;
    const float finest = box.diagonal() / std::sqrt(2.0f * wanted); // Or a wire would have a vast, empty grid.
    const SurfelLayout trial(skin, box, std::max(std::sqrt(6.0f * skin.area / wanted), finest), firstSlot);
    return {skin, box, std::max(trial.grid.spacing * std::sqrt(float(trial.bySlot.size()) / wanted), finest),
            firstSlot};
}

class SurfelTracer {
public:
    SurfelTracer(const Stage& prop, const SurfelGrid& grid, std::span<const std::uint32_t> surfelInSlot)
        : prop_(prop), grid_(grid), surfelInSlot_(surfelInSlot) {}

    [[nodiscard]] Surfel trace(const Membership& members, Random random,
                               std::vector<kernels::SurfelLink>& links) const {
        std::vector<vec3> open;
        std::vector<vec3> blocked;
        const std::uint32_t pattern = random.below(1024);
        for (std::uint32_t path = 0; path < kernels::pathsPerSurfel; ++path) {
            const Ray ray = rayLeaving(members.pick(random.share()), kernels::evenPoint(pattern + path));
            (follow(ray, random, links) ? blocked : open).push_back(ray.direction);
        }
        Surfel surfel{.blockedShare = float(blocked.size()) / kernels::pathsPerSurfel};
        const auto someOf = [](const std::vector<vec3>& directions, std::size_t i) {
            return directions.empty() ? 0 : kernels::packDirection(directions[i % directions.size()]);
        };
        for (std::uint32_t i = 0; i < kernels::directionsPerSurfel; ++i) {
            surfel.directions[i] = someOf(open, i);
            surfel.directions[kernels::directionsPerSurfel + i] = someOf(blocked, i);
        }
        for (std::uint32_t i = 0; i < kernels::pointsPerSurfel; ++i) {
            const SurfacePoint& point = members.pick((float(i) + 0.5f) / kernels::pointsPerSurfel);
            surfel.points[i] = {point.position, kernels::packDirection(point.normal)};
        }
        return surfel;
    }

private:
    /// Adds a link for each bounce, and says whether there was any.
    bool follow(Ray ray, Random& random, std::vector<kernels::SurfelLink>& links) const {
        constexpr int mostBounces = 8;
        vec3 tint(1.0f);
        for (int bounce = 0; bounce < mostBounces && kernels::largest(tint) > 0.03f; ++bounce) {
            const Hit hit = prop_.throughGlass(ray, prop_.cast(ray), random);
            if (!hit) {
                return bounce > 0;
            }
            const SurfacePoint point = prop_.surfaceAt(hit, ray.direction);
            tint *= matteAlbedo(prop_.finishAt(point));
            if (const std::uint32_t surfel = someSurfelAt(point, random); surfel != noSurfel) {
                links.push_back({surfel, kernels::packTint(tint)});
            }
            ray = rayLeaving(point, random.point());
        }
        return true;
    }

    /// With the chance that its weight gives it.
    std::uint32_t someSurfelAt(const SurfacePoint& point, Random& random) const {
        std::uint32_t chosen = noSurfel;
        float total = 0.0f;
        forEachTapOf(grid_, point, [&](kernels::SurfelTap tap) {
            if (surfelInSlot_[tap.slot] != noSurfel) {
                total += tap.weight;
                chosen = random.share() * total < tap.weight ? surfelInSlot_[tap.slot] : chosen;
            }
        });
        return chosen;
    }

    const Stage& prop_;
    SurfelGrid grid_;
    std::span<const std::uint32_t> surfelInSlot_;
};

bool isConvex(const Stage& prop, const Skin& skin) {
    std::size_t hits = 0;
    for (std::uint32_t i = 0; i < skin.points.size(); ++i) {
        hits += prop.cast(rayLeaving(skin.points[i], kernels::evenPoint(i))) ? 1 : 0;
    }
    return 1000 * hits <= skin.points.size();
}

void appendSelfTransfer(SelfTransfers& all, const Stage& prop, float wanted) {
    constexpr float pointsPerWantedSurfel = 8.0f;
    const auto index = std::uint32_t(all.grids.size());
    const Skin skin = skinOf(prop, std::size_t(pointsPerWantedSurfel * wanted));
    if (isConvex(prop, skin)) {
        all.grids.emplace_back();
        return;
    }
    const SurfelLayout layout = layOutSurfels(prop, skin, wanted, std::uint32_t(all.surfelInSlot.size()));
    const SurfelGrid& grid = all.grids.emplace_back(layout.grid);
    all.surfelInSlot.resize(grid.firstSlot + std::size_t(6) * grid.size.x * grid.size.y * grid.size.z, noSurfel);
    const std::size_t first = all.surfels.size();
    std::vector<const Membership*> members;
    for (const auto& [slot, membership] : layout.bySlot) {
        all.surfelInSlot[slot] = std::uint32_t(first + members.size());
        members.push_back(&membership);
    }

    all.surfels.resize(first + members.size());
    std::vector<std::vector<kernels::SurfelLink>> links(members.size());
    const SurfelTracer tracer(prop, grid, all.surfelInSlot);
    forEachIndex(members.size(),
                 [&](std::size_t i) { all.surfels[first + i] = tracer.trace(*members[i], Random(i, 9), links[i]); });
    for (std::size_t i = 0; i < members.size(); ++i) {
        Surfel& surfel = all.surfels[first + i];
        surfel.prop = index;
        surfel.firstLink = std::uint32_t(all.links.size());
        all.links.insert(all.links.end(), links[i].begin(), links[i].end());
        surfel.endLink = std::uint32_t(all.links.size());
    }
}

} // namespace

SelfTransfers bakeSelfTransfers(const std::vector<Prop>& props, std::uint32_t surfelsEach, const Phase& phase) {
    // Every surfel is lit in every frame, so many props share them out.
    const float wanted = std::max(float(surfelsEach) * std::min(2.0f / float(props.size()), 1.0f), 64.0f);
    SelfTransfers all;
    for (const Prop& prop : props) {
        phase.progress.throwIfCancelled();
        appendSelfTransfer(all, Stage(sceneOf(prop)), wanted);
    }
    return all;
}

} // namespace matchlight
