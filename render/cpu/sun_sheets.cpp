#include "render/cpu/sun_sheets.h"

#include "render/cpu/strips.h"

namespace matchlight {
namespace {

using kernels::LaneRidges;
using kernels::NodeBlend;

constexpr int widestSheetStrip = 512;

template <std::size_t Count>
struct RidgeLanes {
    Lanes<float, Count> x, y, z, w;

    [[nodiscard]] vec4 operator[](std::size_t lane) const { return {x[lane], y[lane], z[lane], w[lane]}; }
    void set(std::size_t lane, vec4 ridges) {
        x[lane] = ridges.x;
        y[lane] = ridges.y;
        z[lane] = ridges.z;
        w[lane] = ridges.w;
    }
};

using StripRidges = RidgeLanes<widestSheetStrip>;

vec4 blendRidges(const vec4* ridges, NodeBlend blend) {
    const Quad sum = blend.weights.x * quadAt(ridges[blend.nodes.x]) + blend.weights.y * quadAt(ridges[blend.nodes.y]) +
                     blend.weights.z * quadAt(ridges[blend.nodes.z]);
    return {sum[0], sum[1], sum[2], sum[3]};
}

/// `ridgesAt(position)` starts a line where it enters the tile, and `take(row, ridges)` gets the nodes of each row.
template <typename RidgesAt, typename Take>
void castAlongStrip(kernels::Field heights, const Strip strip, const kernels::Sun sun, RidgesAt ridgesAt, Take take) {
    const kernels::Sweep sweep = strip.sweep;
    StripRidges left;
    StripRidges right;
    StripRidges nodes;
    Strip::Row before{};
    for (int steps = 0; steps < sweep.size.y; ++steps) {
        const Strip::Row row = strip.rowAfter(steps);
        const auto enter = [&](int from, int to) {
            for (int i = std::max(from, row.first); i < std::min(to, row.first + row.count); ++i) {
                left.set(i, ridgesAt(lineInRow(sweep, strip.firstLane + i, row.row, 0)));
                right.set(i, ridgesAt(lineInRow(sweep, strip.firstLane + i, row.row, 1)));
            }
        };
        enter(0, before.first);
        enter(before.first + before.count, strip.laneCount);
        before = row;

        forEachNodeInRow(row, [&](int i) {
            const int lane = row.first + i;
            const LaneRidges lines = higherInLane(sun, {left[lane], right[lane]},
                                                  ridgesPassed(heights, sweep, sun, strip.firstLane + lane, row.row));
            left.set(lane, lines.left);
            right.set(lane, lines.right);
        });
        forEachNodeInRow(row, [&](int i) {
            const int lane = row.first + i;
            nodes.set(i, ridgesOfNode(heights, sweep, sun, {left[lane], right[lane]}, row.column + i, row.row));
        });
        take(row, nodes);
    }
}

/// `coarser` is null for the first tile.
MATCHLIGHT_VECTORISED void castIntoTexels(kernels::Field heights, const Strip& strip, const kernels::Sun& sun,
                                          const kernels::Sweep* coarser, vec4* ridges) {
    const auto ridgesAt = [&](vec3 position) {
        return coarser == nullptr ? kernels::noRidges().left
                                  : blendRidges(ridges, kernels::blendAt(placeOn(*coarser, position), coarser->size,
                                                                         coarser->firstTexel));
    };
    castAlongStrip(heights, strip, sun, ridgesAt, [&](Strip::Row row, const StripRidges& nodes) {
        vec4* texels = ridges + texelOf(strip.sweep, row.column, row.row);
        forEachNodeInRow(row, [&](int i) { texels[i] = nodes[i]; });
    });
}

MATCHLIGHT_VECTORISED void castIntoLight(const TerrainFields& fields, const Strip& strip, const kernels::Sun sun,
                                         float* light) {
    const kernels::Sweep sweep = strip.sweep;
    const kernels::Clouds clouds = fields.clouds;
    const kernels::Field heights = fields.heights[sweep.turned].data();
    const kernels::Field pattern = fields.cloudPattern.data();
    const auto ridgesAt = [](vec3) { return kernels::noRidges().left; };
    castAlongStrip(heights, strip, sun, ridgesAt, [&](Strip::Row row, const StripRidges& nodes) {
        float* texels = light + texelOf(sweep, row.column, row.row);
        const auto positionOf = [&](int i) { return positionOfNode(heights, sweep, row.column + i, row.row); };
        forEachNodeInRow(row, [&](int i) { texels[i] = sunPastRidges(sun, sweep, nodes[i], positionOf(i), 0.0f); });
        if (clouds.opacity > 0.0f) {
            forEachNodeInRow(row, [&](int i) {
                texels[i] *= lightPastClouds(pattern, clouds, positionOf(i), sun.towards, sun.radius);
            });
        }
    });
}

MATCHLIGHT_VECTORISED void dimBundle(const kernels::Sheets& sheets, const vec4* ridges, kernels::Field pattern,
                                     const kernels::Eye eye, RayBundle& bundle) {
    constexpr std::size_t count = RayBundle::size;
    std::array<Lanes<int, count>, 3> nodes{};
    VectorLanes<count> weights{};
    for (int tile = 0; tile < sheets.tileCount; ++tile) {
        const kernels::Sweep sweep = sheets.tiles[tile];
        const int coarsest = int(tile == 0);
        forEachLane(count, [&](std::size_t lane) {
            const vec2 place = placeOn(sweep, bundle.origin[lane]);
            const NodeBlend blend = kernels::blendAt(place, sweep.size, sweep.firstTexel);
            const bool finest = (coarsest | int(covers(sweep, place))) != 0;
            nodes[0][lane] = finest ? blend.nodes.x : nodes[0][lane];
            nodes[1][lane] = finest ? blend.nodes.y : nodes[1][lane];
            nodes[2][lane] = finest ? blend.nodes.z : nodes[2][lane];
            weights.set(lane, kernels::choose(finest, blend.weights, weights[lane]));
        });
    }
    std::array<vec4, count> blended; // NOLINT(*-member-init)
    for (std::size_t lane = 0; lane < count; ++lane) {
        blended[lane] = blendRidges(ridges, {{nodes[0][lane], nodes[1][lane], nodes[2][lane]}, weights[lane]});
    }
    const kernels::Sun sun = sheets.sun;
    const kernels::Sweep sweep = sheets.tiles[0];
    forEachLane(count, [&](std::size_t lane) {
        const vec3 position = bundle.origin[lane];
        bundle.light[lane] *= sunPastRidges(sun, sweep, blended[lane], position, blurInView(eye, position));
    });
    if (const kernels::Clouds clouds = sheets.clouds; clouds.opacity > 0.0f) {
        forEachLane(count, [&](std::size_t lane) {
            bundle.light[lane] *= lightPastClouds(pattern, clouds, bundle.origin[lane], sun.towards, sun.radius);
        });
    }
}

} // namespace

void SunSheets::cast(const kernels::Lamp& sun) {
    if (sun_ == sun) {
        return;
    }
    sun_ = sun;
    sheets_ = fields_.sheetsOf(sun);
    const kernels::Sweep* coarser = nullptr;
    for (const kernels::Sweep& sweep : std::span(sheets_.tiles, sheets_.tileCount)) {
        forEachStrip(sweep, widestSheetStrip, [&](const Strip& strip) {
            castIntoTexels(fields_.heights[sweep.turned].data(), strip, sheets_.sun, coarser, ridges_.data());
        });
        coarser = &sweep;
    }
}

void SunSheets::dim(RayBundle& bundle, const kernels::Eye& eye) const {
    dimBundle(sheets_, ridges_.data(), fields_.cloudPattern.data(), eye, bundle);
}

void lightTexels(const TerrainFields& fields, const kernels::Sheets& sheets, std::span<float> light) {
    forEachStrip(sheets.tiles[0], widestSheetStrip,
                 [&](const Strip& strip) { castIntoLight(fields, strip, sheets.sun, light.data()); });
}

} // namespace matchlight
