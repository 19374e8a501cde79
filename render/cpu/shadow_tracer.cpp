#include "render/cpu/shadow_tracer.h"

#include "render/cpu/lanes.h"

#include <bit>

namespace matchlight {
namespace {

constexpr std::size_t treeWidth = 8;
using TreeNode = ShadowTree<treeWidth>::Node;
using kernels::max;
using kernels::min;

/// A bundle's rays meet triangles in squads, each of which has a bit in a mask.
constexpr std::size_t squadSize = 16;

template <std::size_t Count, std::size_t LanesPerBit>
constexpr Lanes<unsigned, Count> laneBits = [] {
    Lanes<unsigned, Count> bits{};
    for (std::size_t lane = 0; lane < Count; ++lane) {
        bits[lane] = 1U << (lane / LanesPerBit);
    }
    return bits;
}();

/// The convex hull of the box round a bundle's origins and the box round its ends. At a share t of the way, each of
/// its six faces has moved linearly, so each bounds the t at which the shaft can overlap a box.
class Shaft {
public:
    explicit Shaft(const RayBundle& bundle) {
        setFaces(0, bundle.origin.x, bundle.span.x, bundle.light);
        setFaces(1, bundle.origin.y, bundle.span.y, bundle.light);
        setFaces(2, bundle.origin.z, bundle.span.z, bundle.light);
    }

    [[nodiscard]] unsigned childrenMet(const TreeNode& node) const {
        return joinLanes(treeWidth, [&](std::size_t child) {
            vec2 overlap(0.0f, 1.0f);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                overlap =
                    upper_[axis].narrow(lower_[axis].narrow(overlap, node.upper[axis][child]), node.lower[axis][child]);
            }
            return laneBits<treeWidth, 1>[child] & -unsigned(overlap.x <= overlap.y + 1e-6f);
        });
    }

private:
    static constexpr float far = 1e37f;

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

    using Floats = Lanes<float, RayBundle::size>;

    void setFaces(std::size_t axis, const Floats& origin, const Floats& span, const Floats& light) {
        float leastOrigin = far;
        float leastEnd = far;
        float mostOrigin = -far;
        float mostEnd = -far;
        for (std::size_t lane = 0; lane < RayBundle::size; ++lane) {
            const float unused = light[lane] > 0.0f ? 0.0f : far;
            leastOrigin = min(leastOrigin, origin[lane] + unused);
            leastEnd = min(leastEnd, origin[lane] + span[lane] + unused);
            mostOrigin = max(mostOrigin, origin[lane] - unused);
            mostEnd = max(mostEnd, origin[lane] + span[lane] - unused);
        }
        lower_[axis] = Face::between(leastOrigin, leastEnd, -1.0f);
        upper_[axis] = Face::between(mostOrigin, mostEnd, 1.0f);
    }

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

MATCHLIGHT_VECTORISED void traceBundle(const ShadowTree<treeWidth>& tree, const Veils& veils, RayBundle& bundle) {
    VectorLanes<RayBundle::size> slowness;
    forEachLane(RayBundle::size, [&](std::size_t lane) {
        const vec3 span = bundle.span[lane];
        slowness.set(
            lane, {kernels::reciprocalSpan(span.x), kernels::reciprocalSpan(span.y), kernels::reciprocalSpan(span.z)});
    });
    const Shaft shaft(bundle);

    struct Visit {
        const TreeNode* node;
        unsigned childrenLeft;
    };
    std::array<Visit, BoxTree<treeWidth>::maxDepth + 1> path; // NOLINT(*-member-init): filled as it is used
    std::size_t depth = 0;
    Visit visit{tree.nodes.data(), shaft.childrenMet(tree.nodes[0])};
    for (;;) {
        if (visit.childrenLeft == 0) {
            if (depth == 0) {
                return;
            }
            visit = path[--depth];
        }
        const unsigned child = std::countr_zero(visit.childrenLeft);
        visit.childrenLeft &= visit.childrenLeft - 1;
        const unsigned squads = squadsMeeting(*visit.node, child, bundle, slowness);
        const std::uint32_t reference = visit.node->children[child];
        if (squads == 0) {
            continue;
        }
        if ((reference & kernels::leafFlag) == 0) {
            path[depth] = visit;
            depth += visit.childrenLeft != 0 ? 1 : 0;
            visit = {&tree.nodes[reference], shaft.childrenMet(tree.nodes[reference])};
            continue;
        }
        for (std::uint32_t i = kernels::leafBegin(reference); i < kernels::leafEnd(reference); ++i) {
            for (unsigned left = squads; left != 0; left &= left - 1) {
                shadeSquad(tree.triangles[i], veils, bundle, std::countr_zero(left) * squadSize);
            }
        }
    }
}

} // namespace

void ShadowTracer::trace(RayBundle& bundle) const {
    traceBundle(tree_, veils_, bundle);
}

} // namespace matchlight
