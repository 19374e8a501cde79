#include "render/bake/folding.h"

#include <algorithm>

namespace matchlight {
namespace {

/// Three square matrices, one for each colour.
using ZoneMatrix = Raster<vec4>;

ZoneMatrix product(const ZoneMatrix& a, const ZoneMatrix& b) {
    ZoneMatrix result(a.size, vec4(0.0f));
    forEachIndex(a.size.height, [&](std::size_t row) {
        vec4* sums = &result.at(0, int(row));
        for (int k = 0; k < a.size.width; ++k) {
            const vec4 factor = a.at(k, int(row));
            // Skipping the negligible also keeps denormal numbers, which are slow, out of the powers.
            if (kernels::largest(vec3(factor)) > 1e-10f) {
                const vec4* terms = &b.at(0, k);
                for (int column = 0; column < a.size.width; ++column) {
                    sums[column] += factor * terms[column];
                }
            }
        }
    });
    return result;
}

float largestRowSum(const ZoneMatrix& matrix) {
    float result = 0.0f;
    for (int row = 0; row < matrix.size.height; ++row) {
        const vec4* first = &matrix.at(0, row);
        result =
            std::max(result, kernels::largest(vec3(std::accumulate(first, first + matrix.size.width, vec4(0.0f)))));
    }
    return result;
}

/// A + A² + A³ + ..., doubling the number of terms at each step. It stops at 256, like the path tracer.
ZoneMatrix sumOfPowers(ZoneMatrix power) {
    ZoneMatrix sum = power;
    for (int terms = 1; terms < 256 && largestRowSum(power) > 1e-3f; terms *= 2) {
        std::ranges::transform(sum.pixels, product(power, sum).pixels, sum.pixels.begin(), std::plus());
        power = product(power, power);
    }
    return sum;
}

FoldedBounces divideIntoZones(const GatherSamples& samples) {
    FoldedBounces folded;
    const std::size_t cellCount = samples.cellPatches.size() - 1;
    const auto weightOf = [&](const std::vector<std::uint32_t>& firstPatches, std::size_t run) {
        return std::accumulate(&samples.nodeWeights[firstPatches[run]],
                               samples.nodeWeights.data() + firstPatches[run + 1], 0.0f);
    };
    for (std::uint32_t cell = 0; cell < cellCount; ++cell) {
        if (samples.cellPatches[cell] == samples.zonePatches[folded.firstCell.size()]) {
            folded.firstCell.push_back(cell);
        }
        const auto zone = std::uint32_t(folded.firstCell.size() - 1);
        folded.zoneOfCell.push_back(zone);
        folded.cellShares.push_back(weightOf(samples.cellPatches, cell) / weightOf(samples.zonePatches, zone));
    }
    folded.firstCell.push_back(std::uint32_t(cellCount));
    return folded;
}

/// The light that reaches each zone after one reflection of even light on another.
ZoneMatrix oneBounce(const GatherSamples& samples, const BlockMatrix& bounce, const FoldedBounces& zones) {
    std::vector<glm::dvec3> reflectanceBefore{glm::dvec3(0.0)};
    for (const kernels::Patch& patch : samples.patches) {
        reflectanceBefore.push_back(reflectanceBefore.back() + glm::dvec3(patch.reflectance));
    }
    const std::vector<uvec2> patchRanges = samples.hierarchy.patchRanges();

    ZoneMatrix matrix({int(zones.zoneCount()), int(zones.zoneCount())}, vec4(0.0f));
    // A node lies within one zone, or is made of several.
    const auto spread = [&](uvec2 range, float weight, std::size_t zone) {
        std::uint32_t source = zones.zoneOfCell[samples.patches[range.x].cell];
        for (std::uint32_t begin = range.x; begin < range.y && weight > 0.0f; ++source) {
            const std::uint32_t end = std::min(range.y, samples.zonePatches[source + 1]);
            matrix.at(int(source), int(zone)) += weight * vec4(reflectanceBefore[end] - reflectanceBefore[begin], 0.0f);
            begin = end;
        }
    };
    forEachIndex(zones.zoneCount(), [&](std::size_t zone) {
        for (std::uint32_t cell = zones.firstCell[zone]; cell < zones.firstCell[zone + 1]; ++cell) {
            const std::uint32_t block = cell / kernels::rowsPerBlock;
            for (std::size_t i = bounce.firstColumn[block]; i < bounce.firstColumn[block + 1]; ++i) {
                const float level =
                    float(bounce.levels[i * kernels::rowsPerBlock + cell % kernels::rowsPerBlock]) / 255.0f;
                for (const std::uint32_t term : bounce.columns[i].terms) {
                    spread(patchRanges[kernels::termNode(term)],
                           zones.cellShares[cell] * level * level * kernels::termWeight(term), zone);
                }
            }
        }
    });
    return matrix;
}

} // namespace

FoldedBounces foldBounces(const GatherSamples& samples, const BlockMatrix& bounce) {
    FoldedBounces folded = divideIntoZones(samples);
    folded.matrix = sumOfPowers(oneBounce(samples, bounce, folded)).pixels;
    return folded;
}

} // namespace matchlight
