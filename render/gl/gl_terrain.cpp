#include "render/gl/gl_terrain.h"

#include "render/gl/parameters.h"

#include <QOpenGLFunctions_4_3_Core>

namespace matchlight {
namespace {

constexpr unsigned heightsUnit = 1;
constexpr unsigned cloudsUnit = 2;
constexpr unsigned ridgesUnit = 3;

} // namespace

GlField::GlField(const GlContext& context, std::size_t bytes, unsigned format)
    : buffer(context, bytes), context_(context) {
    QOpenGLFunctions_4_3_Core& gl = context.gl();
    gl.glGenTextures(1, &texture_);
    gl.glBindTexture(GL_TEXTURE_BUFFER, texture_);
    gl.glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
}

GlField::GlField(const GlContext& context, const std::vector<float>& values)
    : GlField(context, std::span(values).size_bytes(), GL_R32F) {
    buffer.write(0, std::as_bytes(std::span(values)));
}

GlField::~GlField() {
    context_.gl().glDeleteTextures(1, &texture_);
}

void GlField::bindTo(unsigned unit) const {
    QOpenGLFunctions_4_3_Core& gl = context_.gl();
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    gl.glBindTexture(GL_TEXTURE_BUFFER, texture_);
    gl.glActiveTexture(GL_TEXTURE0);
}

GlTerrain::GlTerrain(const GlContext& context, const Terrain& terrain)
    : fields_(terrain), heights_{GlField(context, fields_.heights[0]), GlField(context, fields_.heights[1])},
      cloudPattern_(context, fields_.cloudPattern), sheets_(context, sizeof(kernels::Sheets)),
      cast_(context, "cast_sheets") {
    cloudPattern_.bindTo(cloudsUnit);
    context.gl().glBindBufferBase(GL_UNIFORM_BUFFER, sheetsBinding, sheets_.name());
}

void GlTerrain::bindSheets(const kernels::Sheets& sheets) {
    sheets_.write(0, std::as_bytes(std::span(&sheets, 1)));
}

void GlTerrain::bindHeights(bool turned) const {
    heights_[turned ? 1 : 0].bindTo(heightsUnit);
}

void GlTerrain::cast(const kernels::Sheets& sheets, int tile, const GlBuffer& texels, bool sunlight) const {
    const ivec2 lanes = lanesOf(sheets.tiles[tile]);
    bindHeights(sheets.tiles[tile].turned != 0);
    cast_.start(std::size_t(lanes.y - lanes.x) * kernels::threadsPerLane, {texels, texels},
                {tile, sunlight ? 1 : 0, 0, 0});
}

GlSunSheets::GlSunSheets(const GlContext& context, const Terrain& terrain)
    : context_(context), terrain_(context, terrain),
      ridges_(context, terrain_.fields().texelCount() * sizeof(vec4), GL_RGBA32F),
      dimView_(context, "terrain_shadows") {
    ridges_.bindTo(ridgesUnit);
}

void GlSunSheets::cast(const kernels::Lamp& sun) {
    if (sun_ == sun) {
        return;
    }
    sun_ = sun;
    const kernels::Sheets sheets = terrain_.fields().sheetsOf(sun);
    terrain_.bindSheets(sheets);
    for (int tile = 0; tile < sheets.tileCount; ++tile) {
        terrain_.cast(sheets, tile, ridges_.buffer, false);
        context_.gl().glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    }
}

void GlSunSheets::dimView(const GlBuffer& samples, const GlBuffer& visibility, std::uint32_t count) const {
    dimView_.run(count, {samples, visibility}, {count, 0, 0, 0});
}

} // namespace matchlight
