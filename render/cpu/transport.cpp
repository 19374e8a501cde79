#include "render/cpu/transport.h"

#include "render/base/lanes.h"
#include "render/base/parallel.h"

#include <algorithm>
#include <span>

namespace matchlight {
namespace {

using kernels::rowsPerBlock;

constexpr std::size_t columnsPerBatch = 16;
constexpr std::size_t columnsAhead = 128;

/// Unpacks a batch in bulk, then takes its columns one by one.
void addColumns(const kernels::Column* columns, const std::uint8_t* levels, std::size_t count, const vec4* nodes,
                VectorLanes<rowsPerBlock>& sums) {
    const auto* terms = reinterpret_cast<const std::uint32_t*>(columns);
    Lanes<float, columnsPerBatch * kernels::termsPerColumn> termWeights;
    Lanes<float, columnsPerBatch * rowsPerBlock> rowWeights;
    forEachLane(count * kernels::termsPerColumn,
                [&](std::size_t i) { termWeights[i] = kernels::termWeight(terms[i]); });
    forEachLane(count * rowsPerBlock, [&](std::size_t i) { rowWeights[i] = kernels::square(float(levels[i])); });
    for (std::size_t column = 0; column < count; ++column) {
        // A matrix is read once a frame and is larger than the caches.
        prefetchBytes<0>(columns + column + columnsAhead, sizeof(kernels::Column));
        prefetchBytes<0>(levels + (column + columnsAhead) * rowsPerBlock, rowsPerBlock);
        Quad light{};
        for (std::size_t k = 0; k < kernels::termsPerColumn; ++k) {
            const std::size_t i = column * kernels::termsPerColumn + k;
            light += termWeights[i] * quadAt(nodes[kernels::termNode(terms[i])]);
        }
        const vec3 color(light[0], light[1], light[2]);
        const float* weights = &rowWeights[column * rowsPerBlock];
        forEachLane(rowsPerBlock, [&](std::size_t row) { sums.set(row, sums[row] + weights[row] * color); });
    }
}

MATCHLIGHT_VECTORISED void multiplyBlock(const BlockMatrix& matrix, std::size_t block, const vec4* nodes, vec4* rows) {
    VectorLanes<rowsPerBlock> sums{};
    const std::size_t end = matrix.firstColumn[block + 1];
    for (std::size_t first = matrix.firstColumn[block]; first < end; first += columnsPerBatch) {
        addColumns(&matrix.columns[first], &matrix.levels[first * rowsPerBlock], std::min(columnsPerBatch, end - first),
                   nodes, sums);
    }
    for (std::size_t row = 0; row < rowsPerBlock; ++row) {
        rows[block * rowsPerBlock + row] = vec4(sums[row] / (255.0f * 255.0f), 0.0f);
    }
}

void multiply(const BlockMatrix& matrix, const std::vector<vec4>& nodes, std::vector<vec4>& rows) {
    forEachIndex(matrix.blockCount(),
                 [&](std::size_t block) { multiplyBlock(matrix, block, nodes.data(), rows.data()); });
}

MATCHLIGHT_VECTORISED vec4 weightedSum(std::span<const vec4> weights, const vec4* values) {
    std::array<vec4, 4> sums{}; // Several, so that no addition waits for the one before.
    for (std::size_t i = 0; i + sums.size() <= weights.size(); i += sums.size()) {
        for (std::size_t k = 0; k < sums.size(); ++k) {
            sums[k] += weights[i + k] * values[i + k];
        }
    }
    for (std::size_t i = weights.size() - weights.size() % sums.size(); i < weights.size(); ++i) {
        sums[0] += weights[i] * values[i];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace

void gatherBlock(const BlockMatrix& matrix, std::size_t block, const std::vector<vec4>& nodes,
                 const kernels::Ambient& ambient, std::vector<vec4>& rows) {
    multiplyBlock(matrix, block, nodes.data(), rows.data());
    for (std::size_t row = block * rowsPerBlock; row < (block + 1) * rowsPerBlock; ++row) {
        rows[row] = vec4(kernels::receiverLight(ambient, matrix.outlooks[row], rows[row]), 0.0f);
    }
}

Transport::Transport(const Transfer& transfer)
    : transfer_(transfer), nodes_(transfer.hierarchy.nodeCount()), cells_(transfer.bounce.rowCount()),
      receivers_(transfer.finalGather.rowCount()) {}

// The folded bounces are coarse, so they go between two fine ones: the first spreads out what a small bright spot
// sends, and the second puts the detail back.
const std::vector<vec4>& Transport::carry(const std::vector<vec4>& direct, const kernels::Ambient& ambient) {
    std::ranges::fill(cells_, vec4(0.0f));
    reflect(direct, ambient);
    multiply(transfer_.bounce, nodes_, cells_);
    addFoldedBounces();
    reflect(direct, ambient);
    multiply(transfer_.bounce, nodes_, cells_);
    reflect(direct, ambient);
    forEachIndex(transfer_.finalGather.blockCount(),
                 [&](std::size_t block) { gatherBlock(transfer_.finalGather, block, nodes_, ambient, receivers_); });
    return receivers_;
}

void Transport::reflect(const std::vector<vec4>& direct, const kernels::Ambient& ambient) {
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        cells_[cell] += vec4(kernels::ambientLight(ambient, transfer_.bounce.outlooks[cell]), 0.0f);
    }
    for (std::size_t i = 0; i < transfer_.patches.size(); ++i) {
        const kernels::Patch& patch = transfer_.patches[i];
        nodes_[i] = vec4(patch.reflectance, 0.0f) * (direct[i] + cells_[patch.cell]);
    }
    transfer_.hierarchy.sum(nodes_);
}

void Transport::addFoldedBounces() {
    const FoldedBounces& folded = transfer_.folded;
    std::vector<vec4> zones(folded.zoneCount(), vec4(0.0f));
    for (std::size_t cell = 0; cell < folded.zoneOfCell.size(); ++cell) {
        zones[folded.zoneOfCell[cell]] += folded.cellShares[cell] * cells_[cell];
    }
    forEachIndex(zones.size(), [&](std::size_t zone) {
        const vec4 returning =
            weightedSum(std::span(folded.matrix).subspan(zone * zones.size(), zones.size()), zones.data());
        for (std::size_t cell = folded.firstCell[zone]; cell < folded.firstCell[zone + 1]; ++cell) {
            cells_[cell] += returning;
        }
    });
}

} // namespace matchlight
