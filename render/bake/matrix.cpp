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
        poolRows();
        const std::vector<std::uint32_t> cut = cutBelow(std::uint32_t(energy_.size() - 1), maxColumns);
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
        for (std::size_t i = 0; i < cut.size(); ++i) {
            const float peak = std::ranges::max(weights[i]);
            for (const float weight : weights[i]) {
                block.levels.push_back(std::uint8_t(std::lround(255.0f * std::sqrt(weight / peak))));
            }
            std::uint32_t* term = block.columns.emplace_back().terms;
            for (const std::uint32_t part : cutBelow(cut[i], kernels::termsPerColumn)) {
                *term++ =
                    kernels::packTerm(part, peak * (energy_[part] / energy_[cut[i]]) / samples_.nodeWeights[part]);
            }
        }
        return block;
    }

private:
    void poolRows() {
        energy_.assign(samples_.hierarchy.nodeCount(), 0.0f);
        for (const std::vector<RowEntry>& row : rows) {
            for (const RowEntry& entry : row) {
                energy_[entry.patch] += entry.weight;
            }
        }
        samples_.hierarchy.sum(energy_);
    }

    /// Opens the nodes whose Haar coefficients move the most energy, and drops those that no row sees.
    [[nodiscard]] std::vector<std::uint32_t> cutBelow(std::uint32_t root, std::size_t maxNodes) const {
        const HaarHierarchy& hierarchy = samples_.hierarchy;
        std::vector<std::uint32_t> cut;
        std::priority_queue<std::pair<float, std::uint32_t>> closed;
        const auto reach = [&](std::uint32_t node) {
            if (energy_[node] > 0.0f && node < hierarchy.patchCount()) {
                cut.push_back(node);
            } else if (energy_[node] > 0.0f) {
                const std::uint32_t left = hierarchy.pairs[node - hierarchy.patchCount()].x;
                const float evenly = energy_[node] * samples_.nodeWeights[left] / samples_.nodeWeights[node];
                // The second term stands for detail further down, and for rows that differ from the block's mean.
                closed.emplace(std::abs(energy_[left] - evenly) + 0.3f * energy_[node], node);
            }
        };
        reach(root);
        while (!closed.empty()) {
            const std::uint32_t node = closed.top().second;
            const uvec2 children = hierarchy.pairs[node - hierarchy.patchCount()];
            const bool free = energy_[children.x] == 0.0f || energy_[children.y] == 0.0f;
            const bool open = free || cut.size() + closed.size() < maxNodes;
            closed.pop();
            if (open) {
                reach(children.x);
                reach(children.y);
            } else {
                cut.push_back(node);
            }
        }
        std::ranges::sort(cut, {}, [&](std::uint32_t node) { return patchRanges_[node].x; });
        return cut;
    }

    const GatherSamples& samples_;
    const std::vector<uvec2>& patchRanges_;
    std::vector<std::uint32_t> columnOfPatch_;
    std::vector<float> energy_;
};

/// Blocks with more rays matter more and can tell more apart, so they get more columns.
std::vector<std::uint32_t> shareOutColumns(const MatrixPlan& plan) {
    std::vector<float> claims((plan.rayCounts.size() + rowsPerBlock - 1) / rowsPerBlock);
    for (std::size_t row = 0; row < plan.rayCounts.size(); ++row) {
        claims[row / rowsPerBlock] += float(plan.rayCounts[row]);
    }
    std::ranges::transform(claims, claims.begin(), [](float rays) { return std::pow(rays, 0.7f); });
    const float meanClaim = std::accumulate(claims.begin(), claims.end(), 0.0f) / float(claims.size());
    std::vector<std::uint32_t> counts(claims.size());
    std::ranges::transform(claims, counts.begin(),
                           [&](float claim) { return std::ceil(float(plan.columnsPerBlock) * claim / meanClaim); });
    return counts;
}

} // namespace

BlockMatrix bakeMatrix(const Stage& stage, const GatherSamples& samples, const MatrixPlan& plan, const Phase& phase) {
    const RowTracer tracer(stage, samples.finder, plan.rayCounts);
    const std::vector<uvec2> patchRanges = samples.hierarchy.patchRanges();
    tbb::enumerable_thread_specific<BlockCompressor> compressors([&] { return BlockCompressor(samples, patchRanges); });

    const std::vector<std::uint32_t> columnCounts = shareOutColumns(plan);
    std::vector<Block> blocks(columnCounts.size());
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
        blocks[block] = compressor.compress(columnCounts[block]);
    });

    for (const Block& block : blocks) {
        matrix.columns.insert(matrix.columns.end(), block.columns.begin(), block.columns.end());
        matrix.levels.insert(matrix.levels.end(), block.levels.begin(), block.levels.end());
        matrix.firstColumn.push_back(std::uint32_t(matrix.columns.size()));
    }
    return matrix;
}

} // namespace matchlight
