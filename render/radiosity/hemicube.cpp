#include "render/radiosity/hemicube.h"

#include "render/rays/coherent_order.h"
#include "render/rays/embree.h"

#include <array>
#include <cmath>

namespace matchlight {
namespace {

/// Lambert's formula for the pixel's outline. Its terms nearly cancel, so they need double precision.
float formFactorOfPixel(std::uint32_t face, vec2 corner, vec2 extent) {
    // A pixel's edges are straight on the face, since each coordinate is spaced on its own.
    constexpr std::array<vec2, 5> outline{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    double sum = 0.0;
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        const glm::dvec3 from = kernels::hemicubePoint(face, corner + outline[i] * extent);
        const glm::dvec3 to = kernels::hemicubePoint(face, corner + outline[i + 1] * extent);
        sum += std::atan2(length(cross(from, to)), dot(from, to)) * normalize(cross(from, to)).z;
    }
    return float(std::abs(sum)) / (2.0f * kernels::pi);
}

void addHemicube(Hemicubes& table, int side) {
    const auto first = std::uint32_t(table.pixels.size());
    for (std::uint32_t face = 0; face <= kernels::topFace; ++face) {
        const bool top = face == kernels::topFace;
        const ivec2 grid(side, top ? side : side / 4);
        const vec2 lower(-1.0f, top ? -1.0f : 0.0f);
        const vec2 extent = (1.0f - lower) / vec2(grid);
        for (int i = 0; i < grid.x * grid.y; ++i) {
            const vec2 corner = lower + extent * vec2(ivec2(i % side, i / side));
            table.pixels.push_back({corner, extent, vec2(0.0f), face, formFactorOfPixel(face, corner, extent)});
        }
    }
    orderCoherently(std::span(table.pixels).subspan(first), raysPerPacket, [](const kernels::HemicubePixel& pixel) {
        return normalize(kernels::hemicubePoint(pixel.face, pixel.corner + 0.5f * pixel.extent));
    });
    table.resolutions.push_back({first, std::uint32_t(table.pixels.size()) - first});
}

} // namespace

const Hemicubes& Hemicubes::table() {
    static const Hemicubes table = [] {
        Hemicubes made;
        for (const int side : {4, 8, 12, 16, 24, 32, 48, 64}) {
            addHemicube(made, side);
        }
        return made;
    }();
    return table;
}

Hemicubes::Resolution Hemicubes::within(double rays) const {
    return std::ranges::upper_bound(resolutions.begin() + 1, resolutions.end(), rays, {},
                                    [](Resolution resolution) { return double(resolution.pixelCount); })[-1];
}

} // namespace matchlight
