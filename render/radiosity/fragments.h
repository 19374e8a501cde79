#pragma once

#include "render/bake/partition.h"
#include "render/rays/stage.h"

#include <oneapi/tbb/concurrent_vector.h>

#include <array>
#include <vector>

namespace matchlight {

/// A convex piece of one side of a triangle. As a site, its weight is its area, its source is its root in the light
/// map, and its features are its centroid, its normal, its material's brightness and its opacity.
struct Fragment : Site {
    vec3 spread;               ///< The variance of position within it.
    std::uint32_t node;        ///< Its leaf in the light map.
    std::vector<vec2> outline; ///< Barycentric. Empty for a whole side.
};

using Fragments = std::vector<Fragment>;

/// A barycentric point of a fragment.
struct FragmentPoint {
    const Fragment* fragment;
    vec2 at;
};

/// Cuts a stage's surfaces up, and records the cuts as a light map. Since an element's area and the element that a ray
/// lands on both come from the same cuts, neither has any noise. Threads may cut different fragments at once.
class Cutter {
public:
    /// The stage must outlive this.
    explicit Cutter(const Stage& stage);

    /// Of the part of the scene that its camera is concerned with, in metres.
    [[nodiscard]] float sceneRadius() const { return sceneRadius_; }

    /// Both sides of each triangle that has any area.
    [[nodiscard]] Fragments wholeSides() const;
    /// What lies below the divider, and what lies above it.
    [[nodiscard]] std::array<Fragments, 2> divide(Fragments fragments, const Divider& divider);
    void assign(const Fragments& fragments, std::uint32_t element);
    [[nodiscard]] std::vector<kernels::MapNode> map() const;

    /// Lifted just clear of the surface.
    [[nodiscard]] kernels::PatchPoint pointAt(FragmentPoint point) const;

private:
    [[nodiscard]] Fragment shaped(Fragment fragment) const;
    [[nodiscard]] vec3 lineOf(const Fragment& fragment, const Divider& divider) const;

    const Stage& stage_;
    float sceneRadius_;
    tbb::concurrent_vector<kernels::MapNode> nodes_;
};

/// `count` points that cover the fragments evenly by area. `shift` is a point of the unit square.
[[nodiscard]] std::vector<FragmentPoint> spreadOver(std::span<const Fragment> fragments, std::uint32_t count,
                                                    vec2 shift);

} // namespace matchlight
