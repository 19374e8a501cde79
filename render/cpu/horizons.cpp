#include "render/cpu/horizons.h"

#include "render/base/lanes.h"
#include "render/cpu/strips.h"

namespace matchlight {
namespace {

using kernels::Crest;

constexpr int widestHorizonStrip = 128;
using StripFloats = Lanes<float, widestHorizonStrip>;

class LineHull {
public:
    LineHull() { crests_[0] = kernels::farthestCrest(); } // NOLINT(*-member-init): a stack

    /// Moves on to a point, and returns the slope of its horizon.
    float advance(float travelled, float height) {
        int top = top_;
        while (seesOver(crests_[top], travelled, height)) {
            --top;
        }
        const Crest seen = crestAfter(crests_[top], travelled, height);
        top -= standsOut(crests_[top], seen) && top + 1 < kernels::mostCrests ? 0 : 1;
        top_ = top + 1;
        crests_[top_] = crestAfter(crests_[top], travelled, height);
        return seen.horizon;
    }

private:
    int top_ = 0;
    std::array<Crest, kernels::mostCrests> crests_;
};

void dimByClouds(const TerrainFields& fields, const kernels::Sweep sweep, Strip::Row row, const StripFloats& horizons,
                 StripFloats& shares) {
    const kernels::Clouds clouds = fields.clouds;
    const kernels::Field heights = fields.heights[sweep.turned].data();
    const kernels::Field pattern = fields.cloudPattern.data();
    StripFloats clear{};
    for (std::uint32_t ray = 0; ray < kernels::cloudRaysPerWedge; ++ray) {
        forEachNodeInRow(row, [&](int i) {
            clear[i] += skyPastClouds(pattern, clouds, sweep, positionOfNode(heights, sweep, row.column + i, row.row),
                                      horizons[i], ray);
        });
    }
    forEachNodeInRow(row, [&](int i) { shares[i] *= clear[i]; });
}

MATCHLIGHT_VECTORISED void addSkyAlongStrip(const TerrainFields& fields, const Strip strip, float* sky) {
    const kernels::Sweep sweep = strip.sweep;
    const kernels::Field heights = fields.heights[sweep.turned].data();
    std::vector<LineHull> hulls(strip.laneCount);
    StripFloats lines{};
    StripFloats horizons{};
    StripFloats shares{};
    for (int steps = 0; steps < sweep.size.y; ++steps) {
        const Strip::Row row = strip.rowAfter(steps);
        forEachNodeInRow(row, [&](int i) { lines[i] = heightOfLine(heights, sweep, row.column + i, row.row); });
        for (int i = 0; i < row.count; ++i) {
            horizons[i] =
                kernels::isGround(lines[i]) ? hulls[row.first + i].advance(float(steps) * sweep.step, lines[i]) : 0.0f;
        }
        forEachNodeInRow(
            row, [&](int i) { shares[i] = skyOverHorizon(heights, sweep, row.column + i, row.row, horizons[i]); });
        if (fields.clouds.opacity > 0.0f) {
            dimByClouds(fields, sweep, row, horizons, shares);
        }
        float* texels = sky + texelOf(sweep, row.column, row.row);
        forEachNodeInRow(row, [&](int i) { texels[i] += shares[i]; });
    }
}

} // namespace

void addSkyOfWedge(const TerrainFields& fields, const kernels::Sweep& sweep, std::span<float> sky) {
    forEachStrip(sweep, widestHorizonStrip, [&](const Strip& strip) { addSkyAlongStrip(fields, strip, sky.data()); });
}

} // namespace matchlight
