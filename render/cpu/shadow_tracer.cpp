#include "render/cpu/shadow_tracer.h"

#include "render/base/lanes.h"
#include "render/cpu/sun_sheets.h"

#include <bit>

namespace matchlight {
namespace {

constexpr std::size_t treeWidth = 8;
using TreeNode = ShadowTree<treeWidth>::Node;
using kernels::max;
using kernels::min;

/// A bundle's rays meet triangles in squads, each of which has a bit in a mask.
constexpr std::size_t squadSize = 16;

/// The convex hull of the box round a bundle's origins and the box round its ends. At a share t of the way, each of
/// its six faces has moved linearly, so each bounds the t at which the shaft can overlap a box.
class Shaft {
public:
    explicit Shaft(const RayBounds& rays) {
        for (int axis = 0; axis < 3; ++axis) {
            lower_[axis] = Face::between(rays.origins.lower[axis], rays.ends.lower[axis], -1.0f);
            upper_[axis] = Face::between(rays.origins.upper[axis], rays.ends.upper[axis], 1.0f);
        }
    }

    [[nodiscard]] unsigned childrenMet(const TreeNode& node) const {
        return joinLanes(treeWidth, [&](std::size_t child) {
            vec2 overlap(0.0f, 1.0f);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                overlap =
                    upper_[axis].narrow(lower_[axis].narrow(overlap, node.upper[axis][child]), node.lower[axis][child]);
            }
            return laneBits<treeWidth>[child] & -unsigned(overlap.x <= overlap.y + 1e-6f);
        });
    }

private:
    static constexpr float far = RayBounds::far;

    struct Face {
        float start;
        float slowness;
        float enterBias; ///< Moves the bound out of the way if the face sets the other one.
        float leaveBias;

        /// `outward` is 1 for an upper face, and -1 for a lower one.
        static Face between(float start, float end, float outward) {
            const float slowness = kernels::reciprocalSpan(end - start);
            const bool growing = slowness * outward > 0.0f;
            return {start, slowness, growing ? 0.0f : -far, growing ? far : 0.0f};
        }

        [[nodiscard]] vec2 narrow(vec2 overlap, float plane) const {
            const float way = plane - start;
            return {max(overlap.x, way * slowness + enterBias), min(overlap.y, way * slowness + leaveBias)};
        }
    };

    std::array<Face, 3> lower_{};
    std::array<Face, 3> upper_{};
};

unsigned squadsMeeting(const TreeNode& node, unsigned child, const RayBundle& bundle,
                       const VectorLanes<RayBundle::size>& slowness) {
    const vec3 lower(node.lower[0][child], node.lower[1][child], node.lower[2][child]);
    const vec3 upper(node.upper[0][child], node.upper[1][child], node.upper[2][child]);
    return joinLanes(RayBundle::size, [&](std::size_t lane) {
        const vec3 a = (lower - bundle.origin[lane]) * slowness[lane];
        const vec3 b = (upper - bundle.origin[lane]) * slowness[lane];
        const float enter = max(max(min(a.x, b.x), min(a.y, b.y)), max(min(a.z, b.z), 0.0f));
        const float leave = min(min(max(a.x, b.x), max(a.y, b.y)), min(max(a.z, b.z), 1.0f));
        return laneBits<RayBundle::size, squadSize>[lane] & -unsigned(enter <= leave) &
               -unsigned(bundle.light[lane] > 0.0f);
    });
}

void shadeSquad(const kernels::ShadowTriangle triangle, const Veils& veils, RayBundle& bundle, std::size_t first) {
    const auto crossingOf = [&](std::size_t lane) {
        return kernels::crossTriangle(triangle, bundle.origin[first + lane], bundle.span[first + lane]);
    };
    if (triangle.veil == kernels::noVeil) {
        forEachLane(squadSize, [&](std::size_t lane) {
            bundle.light[first + lane] *= crossingOf(lane).depth > 0.0f ? 0.0f : 1.0f;
        });
        return;
    }
    VectorLanes<squadSize> crossings;
    forEachLane(squadSize, [&](std::size_t lane) {
        const kernels::Crossing crossing = crossingOf(lane);
        crossings.set(lane, {crossing.u, crossing.v, crossing.depth});
    });
    for (std::size_t lane = 0; lane < squadSize; ++lane) {
        if (crossings.z[lane] > kernels::veilMargin) {
            bundle.light[first + lane] *= 1.0f - veils.opacityAt(triangle.veil, crossings[lane]);
        }
    }
}

void prefetch(const ShadowTree<treeWidth>& tree, std::uint32_t reference) {
    const void* start = (reference & kernels::leafFlag) != 0
                            ? static_cast<const void*>(tree.triangles.data() + kernels::leafBegin(reference))
                            : tree.nodes.data() + reference;
    prefetchBytes(start, sizeof(TreeNode));
}

MATCHLIGHT_VECTORISED void traceBundle(const ShadowTree<treeWidth>& tree, std::uint32_t root, const Veils& veils,
                                       RayBundle& bundle) {
    VectorLanes<RayBundle::size> slowness;
    forEachLane(RayBundle::size, [&](std::size_t lane) {
        const vec3 span = bundle.span[lane];
        slowness.set(
            lane, {kernels::reciprocalSpan(span.x), kernels::reciprocalSpan(span.y), kernels::reciprocalSpan(span.z)});
    });
    const Shaft shaft{RayBounds(bundle)};

    struct Visit {
        std::uint32_t reference;
        unsigned squads;
    };
    std::array<Visit, (BoxTree<treeWidth>::maxDepth + 1) * treeWidth> waiting; // NOLINT(*-member-init): a stack
    waiting[0] = {root, 1};
    for (std::size_t depth = 1; depth > 0;) {
        const auto [reference, squads] = waiting[--depth];
        if ((reference & kernels::leafFlag) == 0) {
            // Testing all the children before visiting any lets the tests, and the reads that follow, overlap.
            const TreeNode& node = tree.nodes[reference];
            for (unsigned met = shaft.childrenMet(node); met != 0; met &= met - 1) {
                const unsigned child = std::countr_zero(met);
                prefetch(tree, node.children[child]);
                waiting[depth] = {node.children[child], squadsMeeting(node, child, bundle, slowness)};
                depth += waiting[depth].squads != 0 ? 1 : 0;
            }
            continue;
        }
        for (unsigned left = squads; left != 0; left &= left - 1) {
            for (std::uint32_t i = kernels::leafBegin(reference); i < kernels::leafEnd(reference); ++i) {
                shadeSquad(tree.triangles[i], veils, bundle, std::countr_zero(left) * squadSize);
            }
        }
    }
}

} // namespace

ShadowTracer::ShadowTracer(const Stage& stage)
    : tree_(stage), veils_(stage.veils()),
      sheets_(stage.scene().terrain ? std::make_shared<SunSheets>(*stage.scene().terrain) : nullptr) {}

const SunSheets* ShadowTracer::castSheets(const kernels::Lamp& lamp) const {
    if (!sheets_ || !castsSheets(lamp)) {
        return nullptr;
    }
    sheets_->cast(lamp);
    return sheets_.get();
}

void ShadowTracer::trace(RayBundle& bundle, const SunSheets* sheets) const {
    traceBundle(tree_, sheets != nullptr ? standingRoot : 0, veils_, bundle);
}

} // namespace matchlight
