#pragma once

#include "render/base/quality.h"
#include "render/probes/probe_kernels.h"
#include "render/props/occlusion_field.h"
#include "render/props/self_transfer.h"
#include "render/view/receivers.h"

#include <cstdint>
#include <vector>

namespace matchlight {

/// The binary tree over the gather samples. Nodes 0 to n - 1 are the patches. Node n + i is the sum of the two earlier
/// nodes `pairs[i]`, so the sums are the scaling coefficients of an unbalanced Haar transform.
struct HaarHierarchy {
    std::vector<uvec2> pairs;

    [[nodiscard]] std::size_t patchCount() const { return pairs.size() + 1; }
    [[nodiscard]] std::size_t nodeCount() const { return 2 * pairs.size() + 1; }
    /// The first patch under each node, and the one past its last.
    [[nodiscard]] std::vector<uvec2> patchRanges() const;

    /// Fills in the nodes above the patches.
    template <typename Value>
    void sum(std::vector<Value>& nodes) const {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            nodes[patchCount() + i] = nodes[pairs[i].x] + nodes[pairs[i].y];
        }
    }
};

/// Maps the nodes of the hierarchy to the light that arrives at each row. A row keeps a subtree of its Haar
/// coefficients, stored as the weights of that subtree's leaves, which are never negative and so cannot ring.
struct BlockMatrix {
    std::vector<std::uint32_t> firstColumn{0}; ///< Of each block, and one past the last.
    std::vector<kernels::Column> columns;
    std::vector<std::uint8_t> levels;       ///< kernels::rowsPerBlock for each column.
    std::vector<kernels::Outlook> outlooks; ///< One a row, in whole blocks.

    [[nodiscard]] std::size_t blockCount() const { return firstColumn.size() - 1; }
    [[nodiscard]] std::size_t rowCount() const { return outlooks.size(); }
};

/// Every later bounce, summed in advance between a few hundred zones. A zone is a run of cells.
struct FoldedBounces {
    std::vector<std::uint32_t> firstCell; ///< Of each zone, and one past the last.
    std::vector<std::uint32_t> zoneOfCell;
    std::vector<float> cellShares; ///< Of each cell in its zone.
    std::vector<vec4> matrix; ///< RGB, row by row: the light that returns to a zone from light that fell on another.

    [[nodiscard]] std::size_t zoneCount() const { return firstCell.size() - 1; }
};

/// All that is baked: how direct light on the gather samples becomes indirect light in the camera's view.
struct Transfer {
    std::vector<kernels::Patch> patches;     ///< The gather samples.
    std::vector<kernels::PatchPoint> points; ///< The same number for each patch; any power-of-two prefix is spread out.
    HaarHierarchy hierarchy;
    BlockMatrix bounce; ///< A row for each cell, which is a run of a few patches.
    FoldedBounces folded;
    BlockMatrix finalGather; ///< A row for each receiver.
    Receivers receivers;
    // These three are empty in a scene without props.
    std::vector<kernels::Probe> probes;
    BlockMatrix probeMaps; ///< kernels::rowsPerProbe for each.
    OcclusionFields occlusion;
    SelfTransfers selfTransfers;
    Quality quality = Quality::Standard;

    [[nodiscard]] std::uint32_t pointsPerPatch() const { return std::uint32_t(points.size() / patches.size()); }
};

} // namespace matchlight
