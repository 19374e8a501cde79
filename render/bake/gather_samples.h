#pragma once

#include "render/bake/receiver_layout.h"
#include "render/transfer/transfer.h"

#include <vector>

namespace matchlight {

/// Tells which patch a ray has met.
class PatchFinder {
public:
    /// The stage must outlive this.
    explicit PatchFinder(const Stage& stage);

    [[nodiscard]] Features featuresAt(const Ray& ray, const Hit& hit) const {
        const vec3 normal = facing(hit.plane, ray.direction);
        // Off the surface by more than rounding, so that a wall's own plane tells its two sides apart.
        const float lift = 2e-5f * hit.distance + 4e-6f * kernels::largest(abs(ray.origin)) + 1e-5f;
        return featuresOf(ray.origin + hit.distance * ray.direction + lift * normal, normal,
                          brightness_[mesh_->materialOfTriangle[hit.triangle]]);
    }

    LeafFinder leaves;

private:
    const Mesh* mesh_;
    std::vector<float> brightness_; ///< By material.
};

struct GatherSamples {
    PatchFinder finder;
    std::vector<kernels::Patch> patches;
    std::vector<kernels::PatchPoint> points;
    HaarHierarchy hierarchy;
    std::vector<float> nodeWeights;         ///< The share of landings under each node of the hierarchy.
    std::vector<std::uint32_t> cellPatches; ///< The first patch of each cell, and one past the last.
    std::vector<std::uint32_t> zonePatches; ///< The same for each zone.

    [[nodiscard]] RowGazes gazesOfCell(std::size_t cell) const;
};

/// Cuts the surfaces that send light to the receivers into patches, smallest where most of that light comes from.
[[nodiscard]] GatherSamples placeGatherSamples(const Stage& stage, const ReceiverLayout& layout,
                                               const BakeBudget& budget, const Phase& phase);

} // namespace matchlight
