#include "render/terrain_mapper.h"

#include "render/backend_choice.h"
#include "render/cpu/horizons.h"
#include "render/cpu/sun_sheets.h"
#include "render/gl/gl_terrain.h"
#include "render/gl/parameters.h"
#include "render/shading/lamps.h"

#include <QOpenGLFunctions_4_3_Core>

#include <algorithm>

namespace matchlight {
namespace {

constexpr std::string_view findingHorizons = "Finding the horizons";

/// A map in the making: the texels of sweeps as the tile lies, and of those that turn it, each with a weight.
using TexelWeights = std::array<float, 2>;

TexelWeights weightsOfOne(const kernels::Sweep& sweep) {
    return {float(sweep.turned == 0), float(sweep.turned != 0)};
}

Raster<float> joinTexels(const TerrainFields& fields, TexelWeights weights,
                         const std::function<std::vector<float>(std::size_t turned)>& texelsOf) {
    Raster<float> map = fields.blankMap();
    for (std::size_t turned = 0; turned < 2; ++turned) {
        if (weights[turned] > 0.0f) {
            fields.addToMap(texelsOf(turned), turned != 0, weights[turned], map);
        }
    }
    return map;
}

class CpuTerrainMapper final : public TerrainMapper {
public:
    explicit CpuTerrainMapper(const Terrain& terrain) : fields_(terrain) {}

    void mapSunlight(const Light& sun) override {
        const kernels::Sheets sheets = fields_.sheetsOf(lampOf(sun));
        std::vector<float>& light = texels_[sheets.tiles[0].turned];
        light.resize(fields_.texelCount());
        lightTexels(fields_, sheets, light);
        weights_ = weightsOfOne(sheets.tiles[0]);
    }

    void mapSkyView(int directions, const Progress& progress) override {
        for (std::vector<float>& sky : texels_) {
            sky.assign(fields_.texelCount(), 0.0f);
        }
        int done = 0;
        for (const kernels::Sweep& sweep : fields_.skySweeps(directions)) {
            addSkyOfWedge(fields_, sweep, texels_[sweep.turned]);
            progress.report(findingHorizons, float(++done) / float(directions));
        }
        weights_.fill(1.0f / float(directions));
    }

    [[nodiscard]] Raster<float> map() const override {
        return joinTexels(fields_, weights_, [&](std::size_t turned) { return texels_[turned]; });
    }
    [[nodiscard]] std::string device() const override { return "CPU"; }

private:
    TerrainFields fields_;
    std::array<std::vector<float>, 2> texels_;
    TexelWeights weights_{};
};

class GlTerrainMapper final : public TerrainMapper {
public:
    GlTerrainMapper(std::unique_ptr<GlContext> context, const Terrain& terrain)
        : context_(std::move(context)), terrain_(*context_, terrain),
          texels_{GlBuffer(*context_, texelBytes()), GlBuffer(*context_, texelBytes())},
          sweeps_(*context_, mostDirections * sizeof(kernels::Sweep)), skyView_(*context_, "sky_view") {
        context_->check("loading the terrain");
    }

    void mapSunlight(const Light& sun) override {
        const kernels::Sheets sheets = terrain_.fields().sheetsOf(lampOf(sun));
        terrain_.bindSheets(sheets);
        terrain_.cast(sheets, 0, texels_[sheets.tiles[0].turned], true);
        weights_ = weightsOfOne(sheets.tiles[0]);
        wholeNumbers_ = false;
        finish();
    }

    void mapSkyView(int directions, const Progress& progress) override {
        progress.report(findingHorizons, 0.0f);
        std::vector<kernels::Sweep> sweeps = terrain_.fields().skySweeps(directions);
        std::ranges::sort(sweeps, {}, &kernels::Sweep::turned);
        sweeps_.write(0, std::as_bytes(std::span(sweeps)));
        terrain_.bindSheets({.clouds = terrain_.fields().clouds});
        for (GlBuffer& sky : texels_) {
            sky.clear();
        }
        const std::uint32_t mostLanes = sweeps[0].size.x + sweeps[0].size.y;
        for (const std::uint32_t turned : {0U, 1U}) {
            const auto alike = std::ranges::equal_range(sweeps, turned, {}, &kernels::Sweep::turned);
            terrain_.bindHeights(turned != 0);
            skyView_.start(alike.size() * mostLanes, {sweeps_, texels_[turned]},
                           {alike.begin() - sweeps.begin(), alike.size(), mostLanes, 0});
        }
        weights_.fill(1.0f / (kernels::wholeWedge * float(directions)));
        wholeNumbers_ = true;
        finish();
    }

    [[nodiscard]] Raster<float> map() const override {
        return joinTexels(terrain_.fields(), weights_, [&](std::size_t turned) {
            std::vector<float> texels(terrain_.fields().texelCount());
            texels_[turned].read(std::as_writable_bytes(std::span(texels)));
            context_->check("reading a map");
            for (float& texel : texels) {
                texel = wholeNumbers_ ? float(kernels::floatBitsToUint(texel)) : texel;
            }
            return texels;
        });
    }
    [[nodiscard]] std::string device() const override { return context_->device(); }

private:
    [[nodiscard]] std::size_t texelBytes() const { return terrain_.fields().texelCount() * sizeof(float); }

    void finish() const {
        context_->gl().glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        context_->gl().glFinish();
        context_->check("mapping the terrain");
    }

    std::unique_ptr<GlContext> context_;
    GlTerrain terrain_;
    std::array<GlBuffer, 2> texels_;
    GlBuffer sweeps_;
    ComputeShader skyView_;
    TexelWeights weights_{};
    bool wholeNumbers_ = false;
};

} // namespace

std::unique_ptr<TerrainMapper> openTerrainMapper(const Terrain& terrain, Backend backend, const Progress& progress) {
    using Mapper = std::unique_ptr<TerrainMapper>;
    return BackendChoice(backend).make(
        [&](auto context) -> Mapper { return std::make_unique<GlTerrainMapper>(std::move(context), terrain); },
        [&]() -> Mapper { return std::make_unique<CpuTerrainMapper>(terrain); }, progress);
}

} // namespace matchlight
