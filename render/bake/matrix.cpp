#include "render/bake/matrix.h"

#include "render/bake/row_tracer.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <cmath>
#include <queue>

namespace matchlight {
namespace {

using kernels::rowsPerBlock;

struct Block {
    std::vector<kernels::Column> columns;
    std::vector<std::uint8_t> levels;
};

/// Compresses one block at a time, in memory that it keeps.
class BlockCompressor {
public:
    BlockCompressor(const GatherSamples& samples, const std::vector<uvec2>& patchRanges)
        : samples_(samples), patchRanges_(patchRanges), columnOfPatch_(samples.patches.size()) {}

    std::array<std::vector<RowEntry>, rowsPerBlock> rows;

    [[nodiscard]] Block compress(std::size_t maxColumns) {
        const std::vector<std::uint32_t> cut = chooseCut(maxColumns);
        for (std::uint32_t column = 0; column < cut.size(); ++column) {
            const uvec2 range = patchRanges_[cut[column]];
            std::fill(columnOfPatch_.begin() + range.x, columnOfPatch_.begin() + range.y, column);
        }
        std::vector<std::array<float, rowsPerBlock>> weights(cut.size());
        for (std::size_t row = 0; row < rowsPerBlock; ++row) {
            for (const RowEntry& entry : rows[row]) {
                weights[columnOfPatch_[entry.patch]][row] += entry.weight;
            }
        }

        Block block;
        for (std::size_t column = 0; column < cut.size(); ++column) {
            const float peak = std::ranges::max(weights[column]);
            block.columns.push_back({cut[column], peak / (255.0f * 255.0f * samples_.nodeWeights[cut[column]])});
            for (const float weight : weights[column]) {
                block.levels.push_back(std::uint8_t(std::lround(255.0f * std::sqrt(weight / peak))));
            }
        }
        return block;
    }

private:
    /// Opens the nodes whose Haar coefficients move the most energy, and drops those that no row sees.
    std::vector<std::uint32_t> chooseCut(std::size_t maxColumns) {
        const HaarHierarchy& hierarchy = samples_.hierarchy;
        energy_.assign(hierarchy.nodeCount(), 0.0f);
        for (const std::vector<RowEntry>& row : rows) {
            for (const RowEntry& entry : row) {
                energy_[entry.patch] += entry.weight;
            }
        }
        hierarchy.sum(energy_);

        std::vector<std::uint32_t> cut;
        std::priority_queue<std::pair<float, std::uint32_t>> closed;
        const auto reach = [&](std::uint32_t node) {
            if (energy_[node] > 0.0f && node < hierarchy.patchCount()) {
                cut.push_back(node);
            } else if (energy_[node] > 0.0f) {
                const std::uint32_t left = hierarchy.pairs[node - hierarchy.patchCount()].x;
                const float evenly = energy_[node] * samples_.nodeWeights[left] / samples_.nodeWeights[node];
                // The second term stands for detail further down, and for rows that differ from the block's mean.
                closed.emplace(std::abs(energy_[left] - evenly) + 0.15f * energy_[node], node);
            }
        };
        reach(std::uint32_t(hierarchy.nodeCount() - 1));
        while (!closed.empty()) {
            const std::uint32_t node = closed.top().second;
            const bool room = cut.size() + closed.size() < maxColumns;
            closed.pop();
            if (room) {
                reach(hierarchy.pairs[node - hierarchy.patchCount()].x);
                reach(hierarchy.pairs[node - hierarchy.patchCount()].y);
            } else {
                cut.push_back(node);
            }
        }
        std::ranges::sort(cut);
        return cut;
    }

    const GatherSamples& samples_;
    const std::vector<uvec2>& patchRanges_;
    std::vector<std::uint32_t> columnOfPatch_;
    std::vector<float> energy_;
};

} // namespace

BlockMatrix bakeMatrix(const Stage& stage, const GatherSamples& samples, const MatrixPlan& plan, const Phase& phase) {
    const RowTracer tracer(stage, samples.finder, plan.rayCounts);
    const std::vector<uvec2> patchRanges = samples.hierarchy.patchRanges();
    tbb::enumerable_thread_specific<BlockCompressor> compressors([&] { return BlockCompressor(samples, patchRanges); });

    std::vector<Block> blocks((plan.rayCounts.size() + rowsPerBlock - 1) / rowsPerBlock);
    BlockMatrix matrix;
    matrix.outlooks.resize(blocks.size() * rowsPerBlock);
    phase.forEach(blocks.size(), [&](std::size_t block) {
        BlockCompressor& compressor = compressors.local();
        for (std::size_t i = 0; i < rowsPerBlock; ++i) {
            compressor.rows[i].clear();
            if (const std::size_t row = block * rowsPerBlock + i; row < plan.rayCounts.size()) {
                matrix.outlooks[row] =
                    tracer.trace(plan.gazesOf(row), plan.rayCounts[row], Random(row, 3), compressor.rows[i]);
            }
        }
        blocks[block] = compressor.compress(plan.columnsPerBlock);
    });

    for (const Block& block : blocks) {
        matrix.columns.insert(matrix.columns.end(), block.columns.begin(), block.columns.end());
        matrix.levels.insert(matrix.levels.end(), block.levels.begin(), block.levels.end());
        matrix.firstColumn.push_back(std::uint32_t(matrix.columns.size()));
    }
    return matrix;
}

} // namespace matchlight
